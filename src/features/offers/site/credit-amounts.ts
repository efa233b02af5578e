import type { CreditView } from '../queries/view'

/** As the credit's sentences name them. */
export function creditAmounts({
  amountCents,
  bonusCents,
}: CreditView): Record<'creditCents' | 'moneyCents', number> {
  return { creditCents: amountCents, moneyCents: amountCents - bonusCents }
}
