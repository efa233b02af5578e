import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'

import { dayOf, formatDay } from '@/domain/days'
import { BY_IMPORT } from '@/domain/valuation/names'
import { byBank } from '@/domain/valuation/state'
import { newLinkToken } from '@/platform/auth/link-token'
import { insertRows, updateRows, withIds } from '@/platform/database/many-rows'
import { query, sql } from '@/platform/database/query'
import { nameOf } from '@/shop/actor'
import { advanceCounter } from '@/shop/counters'

import type { ImportContext } from '../importer'
import { inBatches } from '../planning'
import type { History } from './history'
import type { StoredValuation } from './stored-valuations'

export type Entry = History & { clientId: number; erased: boolean }
type Saved = Entry & { id: number }

export interface Correction {
  before: StoredValuation
  after: Entry
}

/** A change in any of these makes it another payment. How it was paid only describes it. */
const PAYMENT_FIELDS = ['paidOn', 'payoutCents', 'clientId'] as const

function idsOf(valuations: { id: number }[]): SQL {
  return sql`(select json_array_elements_text(${JSON.stringify(valuations.map(({ id }) => id))})::int)`
}

/** They get no purchase document: that money changed hands under other books. */
function insertPayments(req: PayloadRequest, valuations: Saved[]): Promise<void> {
  const payments = valuations
    .filter(({ paidOn }) => paidOn)
    .map(({ id, clientId, paidOn, payoutCents, paymentMethod, iban, accountHolder }) => ({
      valuationId: id,
      clientId,
      date: paidOn,
      amountCents: payoutCents,
      paymentMethod,
      ...(byBank(paymentMethod) && { iban, accountHolder }),
      markedBy: BY_IMPORT,
    }))
  return insertRows(req, 'payments', payments)
}

function byWhom({ req, now }: ImportContext): string {
  return req.user ? `, por ${nameOf({ req, now, as: 'staff' })}` : ''
}

async function create(context: ImportContext, entries: Entry[], netFactorBp: number): Promise<void> {
  const { req, now } = context
  const valuations = (await withIds(req, 'valuations', entries)).map((entry) => ({
    ...entry,
    netFactorBp,
    linkToken: newLinkToken(),
  }))
  await insertRows(req, 'valuations', valuations)
  await insertPayments(req, valuations)

  const detail = `Importada el ${formatDay(dayOf(now))}${byWhom(context)}`
  const received = ({ id, date }: Saved): object => ({
    valuationId: id,
    kind: 'receive',
    at: `${date}T00:00:00Z`,
    who: BY_IMPORT,
    userId: req.user?.id,
    detail,
  })
  await insertRows(req, 'valuation_events', valuations.map(received))
}

function corrected({ before, after }: Correction): Saved & { linkToken: string } {
  return {
    ...after,
    id: before.id,
    everPaid: before.everPaid || after.everPaid,
    // Whoever still has the earlier figures on screen is refused, and shown these.
    offerVersion: before.offerVersion + after.offerVersion,
    linkToken: before.clientId === after.clientId ? before.linkToken : newLinkToken(),
  }
}

async function correct(context: ImportContext, corrections: Correction[]): Promise<void> {
  const { req, now } = context
  await updateRows(req, 'valuations', corrections.map(corrected))

  const repaid = corrections
    .filter(({ before, after }) => PAYMENT_FIELDS.some((field) => before[field] !== after[field]))
    .map(corrected)
  await query(
    req,
    sql`update payments set voided_at = ${now.toISOString()}, voided_by = ${BY_IMPORT}, updated_at = now()
        where voided_at is null and valuation_id in ${idsOf(repaid)}`,
  )
  await query(
    req,
    sql`update payments set payment_method = v.payment_method,
          iban = case when v.payment_method = 'transferencia' then v.iban end,
          account_holder = case when v.payment_method = 'transferencia' then v.account_holder end, updated_at = now()
        from valuations v
        where v.id = valuation_id and voided_at is null and v.id in ${idsOf(corrections.map(({ before }) => before))}`,
  )
  await insertPayments(req, repaid)

  const edit = {
    kind: 'edit',
    at: now,
    who: BY_IMPORT,
    userId: req.user?.id,
    detail: `Importada de nuevo${byWhom(context)}`,
  }
  await insertRows(
    req,
    'valuation_events',
    corrections.map(({ before }) => ({ ...edit, valuationId: before.id })),
  )
}

export async function saveValuations(
  context: ImportContext,
  { entries, corrections }: { entries: Entry[]; corrections: Correction[] },
  saved: (count: number) => void,
): Promise<void> {
  const { req } = context
  const { netFactorBp } = await req.payload.findGlobal({ slug: 'settings', req })
  await inBatches(entries, (batch) => create(context, batch, netFactorBp), saved)
  await inBatches(corrections, (batch) => correct(context, batch), saved)
  await advanceCounter(
    req,
    'valuations',
    entries.map(({ number }) => number),
  )
}
