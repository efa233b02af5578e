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

export function formatDocumentNumber(number: number): string {
  return `DC-${String(number).padStart(6, '0')}`
}
