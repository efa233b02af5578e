import { scannedNumber } from '../numbering'

/** On its tag as text and as Code 128. No hyphen, for the reason that a bag's has none. */
export function garmentNumber(id: number): string {
  return `G${String(id).padStart(7, '0')}`
}

export interface Code {
  of: 'garment' | 'product' | 'bag'
  number: number
}

/** What a scanned or typed text names: `G0000042` or `g42`, a product's `P-0042`, or a bag's `V0000042`. */
export function parseCode(typed: string): Code | null {
  const text = typed.trim()
  const garment = /^g[\s-]?(\d{1,7})$/i.exec(text)?.[1]
  if (garment) return { of: 'garment', number: Number(garment) }
  const product = /^p-?(\d{1,9})$/i.exec(text)?.[1]
  if (product) return { of: 'product', number: Number(product) }
  const bag = scannedNumber(text)
  return bag === null ? null : { of: 'bag', number: bag }
}
