import type { Size } from '@/domain/catalogue/product'
import { formatAmount, formatEuros } from '@/domain/money'
import { type FieldErrors, invalidInput } from '@/domain/result'
import { type Amounts, lineAmounts, type LinePrice } from '@/domain/valuation/amounts'
import { lineSchema, type TypedLine } from '@/domain/valuation/inputs'

import type { CodeChoice } from '../queries/read-palette'

export interface ShownLine extends LinePrice, Amounts {
  uid: string
  code: string
  label: string
  size?: Size | null
  /** Not yet confirmed by the server. */
  unsaved?: boolean
}

export const NO_SIZE = 'Sin talla'

const GONE = { label: 'Código eliminado', costBp: 0 }

/** What is wrong with a typed line, by field. */
export function faultsOf(typed: TypedLine, codes: CodeChoice[]): FieldErrors | null {
  const { error } = lineSchema.safeParse(typed)
  const unknown = typed.code !== '' && !codes.some(({ code }) => code === typed.code)
  if (!error && !unknown) return null
  return {
    ...(error && invalidInput(error).fields),
    ...(unknown && { code: `No existe el código ${typed.code}` }),
  }
}

/** A valid typed line, priced as the server is expected to price it. */
export function shownLine(typed: TypedLine, codes: CodeChoice[], netFactorBp: number): ShownLine {
  const { uid, code, quantity, size, price: priceCents } = lineSchema.parse(typed)
  const { label, costBp } = codes.find((each) => each.code === code) ?? GONE
  const price = { priceCents, quantity, costBp }
  return { uid, code, label, size, ...price, ...lineAmounts(price, netFactorBp) }
}

export function typedLine({ uid, code, quantity, size, priceCents }: ShownLine): Required<TypedLine> {
  return { uid, code, quantity: String(quantity), size: size ?? '', price: formatAmount(priceCents) }
}

export function inWords({ quantity, label, size, priceCents }: ShownLine): string {
  return `${String(quantity)} × ${size ? `${label} (${size})` : label} a ${formatEuros(priceCents)}`
}
