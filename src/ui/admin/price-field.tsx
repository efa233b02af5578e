'use client'

import type { NumberFieldClientProps } from 'payload'
import type { ReactNode } from 'react'

import { formatAmount, formatEuros, parseEuros } from '@/domain/money'

import { TypedField } from './typed-field'

/** What cannot be read as a price is held as typed, so that the field's rule refuses it instead of dropping it. */
function read(typed: string): number | string | null {
  return typed.trim() === '' ? null : (parseEuros(typed) ?? typed)
}

/** Takes euros with a comma or a point, and holds cents. */
export function PriceField(props: NumberFieldClientProps): ReactNode {
  return (
    <TypedField
      of={props}
      placeholder="0,00"
      htmlAttributes={{ autoComplete: 'off', ...{ inputMode: 'decimal' } }}
      read={read}
      write={(held) => (typeof held === 'number' ? formatAmount(held) : held)}
    />
  )
}

export function PriceCell({ cellData }: { cellData?: number | null }): ReactNode {
  return cellData ? formatEuros(cellData) : null
}
