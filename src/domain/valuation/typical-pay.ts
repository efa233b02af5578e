/**
 * What the shop typically pays is taken from its latest `bags` of the last `months`. A kind needs this many
 * garments and families: fewer would be chance, and could give away what one family was paid.
 */
export const TYPICAL_PAY = { bags: 300, months: 12, garments: 20, families: 5 }

/** The middle half of what the shop paid for each garment of a kind. */
export interface TypicalPay {
  kind: string
  fromCents: number
  toCents: number
}
