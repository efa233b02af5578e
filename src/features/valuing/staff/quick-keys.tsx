'use client'

import type { ReactNode } from 'react'

import { SIZES, sizeSlug } from '@/domain/catalogue/product'
import { formatAmount } from '@/domain/money'
import { useHydrated } from '@/ui/use-hydrated'

import type { Palette } from '../queries/read-palette'
import { SalesLine } from './sales-line'
import { NO_SIZE, type ShownLine } from './shown-line'

interface Key {
  value: string
  face: string
  caption?: string
}

interface KeysProps {
  label: string
  kind: 'codes' | 'sizes' | 'prices'
  keys: Key[]
  /** Given for a row that chooses, where a second tap does no harm. A row without it acts. */
  chosen?: string
  onPress: (value: string) => void
  children?: ReactNode
}

function Keys({ label, kind, keys, chosen, onPress, children }: KeysProps): ReactNode {
  const hydrated = useHydrated()
  const chooses = chosen !== undefined
  return (
    <div
      className={`choices quick-keys quick-keys--${kind}`}
      role="group"
      aria-label={label}
      data-quick-taps={chooses || undefined}
    >
      {keys.map(({ value, face, caption }) => (
        <button
          key={value}
          type="button"
          aria-pressed={chooses ? value === chosen : undefined}
          disabled={!hydrated}
          onClick={() => {
            onPress(value)
          }}
        >
          {face} {caption && <small>{caption}</small>}
        </button>
      ))}
      {children}
    </div>
  )
}

const SIZE_KEYS: Key[] = [
  { value: '', face: NO_SIZE },
  ...SIZES.map((size) => ({ value: size, face: sizeSlug(size), caption: 'meses' })),
]

const PRICE_KEYS = 10

/** What has been typed for the code in this bag comes last, so that the usual prices keep their places. */
function pricesOf(code: string, { codePrices, shopPrices }: Palette, lines: ShownLine[]): number[] {
  const usual = codePrices[code] ?? shopPrices
  const inBag = lines.filter((line) => line.code === code).map(({ priceCents }) => priceCents)
  const others = [...new Set(inBag)].filter((cents) => !usual.includes(cents))
  return [...usual, ...others.slice(usual.length - PRICE_KEYS)]
}

interface Props {
  palette: Palette
  lines: ShownLine[]
  code: string
  size: string
  onChoose: (choice: { code: string } | { size: string }) => void
  onPrice: (price: string) => void
}

export function QuickKeys({ palette, lines, code, size, onChoose, onPrice }: Props): ReactNode {
  const chosen = palette.codes.find((each) => each.code === code)
  const prices = chosen ? pricesOf(code, palette, lines).map(formatAmount) : []
  const noPrices = chosen
    ? 'Escribe su precio abajo: la próxima vez tendrá un botón.'
    : 'Toca un código, y después su precio para añadir la línea.'
  return (
    <div className="quick-pad">
      <Keys
        label="Códigos más usados"
        kind="codes"
        keys={palette.usualCodes.map((each) => ({ value: each.code, face: each.code, caption: each.label }))}
        chosen={code}
        onPress={(value) => {
          onChoose({ code: value })
        }}
      />
      <Keys
        label="Tallas"
        kind="sizes"
        keys={SIZE_KEYS}
        chosen={size}
        onPress={(value) => {
          onChoose({ size: value })
        }}
      />
      <Keys
        label="Añadir con este precio"
        kind="prices"
        keys={prices.map((price) => ({ value: price, face: price }))}
        onPress={onPrice}
      >
        {prices.length === 0 && <p className="muted">{noPrices}</p>}
      </Keys>
      <SalesLine kind={chosen?.label} size={size} />
    </div>
  )
}
