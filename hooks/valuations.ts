import type { CollectionAfterDeleteHook, CollectionBeforeChangeHook, PayloadRequest } from 'payload'

import { dayOf } from '@/domain/days'
import { ERASED_CLIENT } from '@/domain/privacy'
import { Refusal } from '@/domain/refusal'
import { farDayFault } from '@/domain/schemas'
import type { Totals } from '@/domain/valuation/amounts'
import { derivedFlags } from '@/domain/valuation/state'
import type { Valuation } from '@/payload-types'
import { newLinkToken } from '@/platform/auth/link-token'
import { query, sql } from '@/platform/database/query'
import { idOf } from '@/platform/database/relation'
import { retireNumber, takeNumber } from '@/shop/counters'
import { isOnTrial } from '@/shop/trial'

export async function sumLines(req: PayloadRequest, valuationId: number): Promise<Totals> {
  const [totals] = await query<Record<keyof Totals, number>>(
    req,
    sql`select count(*)::float8 as "lineCount",
          coalesce(sum(quantity), 0)::float8 as "acceptedCount",
          coalesce(sum(gross_cents), 0)::float8 as "grossCents",
          coalesce(sum(net_cents), 0)::float8 as "netCents",
          coalesce(sum(payout_cents), 0)::float8 as "payoutCents"
        from valuation_lines where valuation_id = ${valuationId}`,
  )
  if (!totals) throw new Error('An aggregate always has a row')
  return totals
}

/** A new valuation takes the next number and today's pricing rule, and keeps both. An import brings its number. */
export const assignNumberAndFactor: CollectionBeforeChangeHook<Valuation> = async (args) => {
  const { data, operation, originalDoc, req } = args
  if (operation === 'update')
    return { ...data, number: originalDoc?.number, netFactorBp: originalDoc?.netFactorBp }

  const { netFactorBp } = await req.payload.findGlobal({ slug: 'settings', req })
  const number = data.imported && data.number ? data.number : await takeNumber(req, 'valuations')
  return { ...data, number, netFactorBp }
}

/** A trial's numbers are given again once it ends. */
export const retireValuationNumber: CollectionAfterDeleteHook<Valuation> = async ({ doc, req }) => {
  if (!(await isOnTrial(req))) await retireNumber(req, 'valuations', doc.number)
}

const YEARS_BACK = 5

/** Only a date that is being set is judged: imported history is as old as it is, and can still be edited. */
export const refuseMistypedYear: CollectionBeforeChangeHook<Valuation> = ({
  data,
  operation,
  originalDoc,
}) => {
  const isTyped = operation === 'create' ? !data.imported : data.date !== originalDoc?.date
  const today = dayOf(new Date())
  const fault =
    isTyped && data.date && data.date < today && farDayFault(data.date, today, { back: YEARS_BACK, ahead: 0 })
  if (fault) throw new Refusal('mistyped_year', fault, 'date')
}

/** The lock waits for an erasure under way, and makes one that starts now wait and then find this valuation. */
export const refuseErasedClient: CollectionBeforeChangeHook<Valuation> = async ({
  data,
  originalDoc,
  req,
}) => {
  if (!data.client || (originalDoc?.client && idOf(originalDoc.client) === idOf(data.client))) return
  const [client] = await query<{ erased: boolean }>(
    req,
    sql`select erased_on is not null as erased from clients where id = ${idOf(data.client)} for key share`,
  )
  if (client?.erased) throw new Refusal('erased_client', ERASED_CLIENT.text, ERASED_CLIENT.field)
}

/** Every valuation has a private link. Blanking the token revokes it, and a new one takes its place. */
export const assignLink: CollectionBeforeChangeHook<Valuation> = ({ data }) => ({
  ...data,
  linkToken: data.linkToken ?? newLinkToken(),
})

/** Whatever a write says, totals are those of the lines. An imported valuation without lines keeps its own. */
export const totalsFromLines: CollectionBeforeChangeHook<Valuation> = async ({ data, originalDoc, req }) => {
  const totals = await sumLines(req, originalDoc?.id ?? 0)
  return data.imported && totals.lineCount === 0 ? { ...data, lineCount: 0 } : { ...data, ...totals }
}

export const deriveFlags: CollectionBeforeChangeHook<Valuation> = ({ data }) => ({
  ...data,
  // By now Payload has filled `data` from the stored document and the defaults.
  ...derivedFlags(data as Valuation),
})
