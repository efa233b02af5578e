'use client'

import type { ReactNode } from 'react'

import { formatDay } from '@/domain/days'
import { formatPercent } from '@/domain/money'

export function DayCell({ cellData }: { cellData?: string | null }): ReactNode {
  return cellData ? formatDay(cellData) : null
}

export function RateCell({ cellData }: { cellData: number }): ReactNode {
  return formatPercent(cellData)
}
