'use client'

import type { ReactNode } from 'react'

import { formatAmount, parseEuros } from '@/domain/money'
import type { TypedLine } from '@/domain/valuation/inputs'
import { useHydrated } from '@/ui/use-hydrated'

import type { Palette } from '../queries/read-palette'

interface Key {
  value: string
  caption?: string
  pressed: boolean
}

function Keys({
  label,
  keys,
  onPress,
}: {
  label: string
  keys: Key[]
  onPress: (value: string) => void
}): ReactNode {
  const hydrated = useHydrated()
  if (keys.length === 0) return null
  return (
    <div className="choices quick-keys" role="group" aria-label={label} data-quick-taps>
      {keys.map(({ value, caption, pressed }) => (
        <button
          key={value}
          type="button"
          aria-pressed={pressed}
          disabled={!hydrated}
          onClick={() => {
            onPress(value)
          }}
        >
          {value} {caption && <small>{caption}</small>}
        </button>
      ))}
    </div>
  )
}

/** Room for the bag's own latest prices, after the shop's usual ones. */
const OWN_PRICES = 6

interface Props {
  palette: Palette
  lines: { priceCents: number }[]
  typed: TypedLine
  onPress: (change: Partial<TypedLine>) => void
}

export function QuickKeys({
  palette: { recentPrices, usualCodes },
  lines,
  typed,
  onPress,
}: Props): ReactNode {
  const own = new Set(
    lines.map(({ priceCents }) => priceCents).filter((cents) => !recentPrices.includes(cents)),
  )
  const prices = [...recentPrices, ...[...own].slice(-OWN_PRICES)]
  return (
    <>
      <Keys
        label="Códigos más usados"
        keys={usualCodes.map(({ code, label }) => ({
          value: code,
          caption: label,
          pressed: code === typed.code,
        }))}
        onPress={(code) => {
          onPress({ code })
        }}
      />
      <Keys
        label="Precios recientes"
        keys={prices.map((cents) => ({
          value: formatAmount(cents),
          pressed: cents === parseEuros(typed.price),
        }))}
        onPress={(price) => {
          onPress({ price })
        }}
      />
    </>
  )
}
