'use client'

import type { NumberFieldClientProps } from 'payload'
import type { ReactNode } from 'react'

import { formatFraction, formatPercent, parseFraction, WHOLE_BP } from '@/domain/money'

import { TypedField } from './typed-field'

function preview(rateBp: number | null): ReactNode {
  return (
    <output className="rate-preview">{rateBp !== null && rateBp <= WHOLE_BP && formatPercent(rateBp)}</output>
  )
}

/** Takes a fraction with a comma or a point, holds basis points, and shows the percentage while typing. */
export function RateField(props: NumberFieldClientProps): ReactNode {
  return (
    <TypedField of={props} placeholder="0,35" read={parseFraction} write={formatFraction} after={preview} />
  )
}
