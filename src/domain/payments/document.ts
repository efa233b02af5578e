/**
 * What is left of a document. Erasing its seller blocks it: only the accountant's export still reads it.
 * Once the law no longer needs it, a stub keeps its number, dates and total, so that the series has no gap.
 */
export const RETENTIONS = ['whole', 'blocked', 'stub'] as const
export type Retention = (typeof RETENTIONS)[number]

/** One line of what the shop bought, at what it paid. */
export interface Good {
  label: string
  quantity: number
  totalCents: number
}

/** An imported valuation has a total and no lines, and its file need not even say how many garments it was. */
export function goodsOf(
  { acceptedCount, payoutCents }: { acceptedCount: number; payoutCents: number },
  lines: readonly { label: string; quantity: number; payoutCents: number }[],
): Good[] {
  if (lines.length > 0)
    return lines.map(({ label, quantity, payoutCents: totalCents }) => ({ label, quantity, totalCents }))
  const label = acceptedCount > 0 ? 'Ropa infantil usada' : 'Lote de ropa infantil usada'
  return [{ label, quantity: Math.max(acceptedCount, 1), totalCents: payoutCents }]
}

export function formatDocumentNumber(number: number): string {
  return `DC-${String(number).padStart(6, '0')}`
}

/** What one garment cost. Where a line does not divide into whole cents it is rounded, and the line's total rules. */
export function unitPrice({ quantity, totalCents }: Good): { cents: number; exact: boolean } {
  return {
    cents: Math.floor((2 * totalCents + quantity) / (2 * quantity)),
    exact: totalCents % quantity === 0,
  }
}

const SELLER_DETAILS = ['address', 'postcode', 'nif'] as const
export type SellerDetail = (typeof SELLER_DETAILS)[number]
export type SellerDetails = Partial<Record<SellerDetail, string | null>>

/** What a document would leave blank. */
export function missingDetails(client: SellerDetails): SellerDetail[] {
  return SELLER_DETAILS.filter((detail) => !client[detail])
}

export function filledIn(given: SellerDetails): SellerDetails {
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value))
}

export function postalAddress({ address, postcode }: SellerDetails): string | null {
  if (!address) return null
  return postcode && !address.includes(postcode) ? `${address}, ${postcode}` : address
}
