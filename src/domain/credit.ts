import { z } from 'zod'

import { formatEuros, parseEuros } from './money'
import { idSchema, typedText, typedWhole, uidSchema } from './schemas'

export const DEFAULT_BONUS_PERCENT = 20

const BAD_BONUS = 'La bonificación debe ser un número entero entre 0 y 100'
export const bonusPercentSchema = typedWhole({ min: 0, max: 100 }, { invalid: BAD_BONUS, tooBig: BAD_BONUS })

/** What an offer is worth in credit, if it was sent with that choice. */
export function inCredit(offer: { payoutCents: number; bonusCents?: number | null }): number | null {
  return typeof offer.bonusCents === 'number' ? offer.payoutCents + offer.bonusCents : null
}

export const ENTRY_KINDS = ['emitido', 'gastado', 'anulado', 'ajuste'] as const
export type EntryKind = (typeof ENTRY_KINDS)[number]

export interface Entry {
  id: number
  amountCents: number
  /** The entry that this one takes back. */
  undoes: number | null
}

export function balanceOf(entries: Entry[]): number {
  return entries.reduce((sum, { amountCents }) => sum + amountCents, 0)
}

/**
 * Whether anything that still stands was paid for with this credit: without it, the ledger would have gone
 * below zero on some day. Issue 50, spend 30, issue 60: the first was spent, although the balance is 80.
 * Adjustments in a row count as one, since a wrong one can only be put right by another.
 */
export function wasSpent(issue: Entry, oldestFirst: (Entry & { kind: string })[]): boolean {
  const gone = new Set([issue.id, ...oldestFirst.map(({ undoes }) => undoes)])
  const standing = oldestFirst.filter(({ id, undoes }) => undoes === null && !gone.has(id))
  let balance = 0
  return standing.some(({ kind, amountCents }, index) => {
    balance += amountCents
    return balance < 0 && !(kind === 'ajuste' && standing[index + 1]?.kind === 'ajuste')
  })
}

const MAX_CENTS = 9_999_999
const BAD_AMOUNT = 'Escribe un importe mayor que 0, como 12,50'

export const spendingSchema = z.object({
  uid: uidSchema,
  client: idSchema,
  amount: typedText(40, BAD_AMOUNT)
    .transform(parseEuros)
    .pipe(
      z
        .int(BAD_AMOUNT)
        .min(1, BAD_AMOUNT)
        .max(MAX_CENTS, `El importe no puede pasar de ${formatEuros(MAX_CENTS)}`),
    ),
  /** The balance on screen. */
  seen: z.int().optional(),
})
export type Spending = z.output<typeof spendingSchema>

export const adjustmentSchema = spendingSchema.extend({
  direction: z.enum(['add', 'subtract'], 'Elige si el ajuste suma o resta'),
  reason: typedText(200, 'Escribe el motivo del ajuste'),
})
export type Adjustment = z.output<typeof adjustmentSchema>
