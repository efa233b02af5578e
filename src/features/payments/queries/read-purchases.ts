import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'

import { type Day, SHOP_TIME_ZONE } from '@/domain/days'
import { formatReference } from '@/domain/numbering'
import { postalAddress, type Retention, type SellerDetails } from '@/domain/payments/document'
import type { Period } from '@/domain/payments/period'
import { BY_IMPORT } from '@/domain/valuation/names'
import type { PaymentMethod } from '@/domain/valuation/state'
import { query, sql } from '@/platform/database/query'

export interface Purchase {
  paidOn: Day
  voidedOn: Day | null
  /** The day of its document, which may be long after the payment's. */
  issuedOn: Day | null
  documentNumber: number | null
  /** A document's state, or why there is none: the payment came in a file, or is older than the series. */
  source: Retention | 'imported' | 'undocumented'
  reference: string
  name: string | null
  nif: string | null
  address: string | null
  garmentCount: number
  amountCents: number
  bonusCents: number
  method: PaymentMethod | null
}

export interface Unpaid {
  acceptedOn: Day
  reference: string
  name: string
  garmentCount: number
  amountCents: number
}

/** What a valuation's reference is made of. */
type Numbered<Row> = Omit<Row, 'reference'> & { number: number; date: Day } & Record<string, unknown>

function shopDay(instant: SQL): SQL {
  return sql`to_char(${instant} at time zone ${SHOP_TIME_ZONE}::text, 'YYYY-MM-DD')`
}

/**
 * Paid in the period; or paid before it, and in it either voided or entered in place of a voided payment.
 * One that came and went within the period leaves nothing to book.
 */
function concerns({ from, to }: Period, paidOn: SQL, voidedOn: SQL, reenteredOn: SQL): SQL {
  const within = (day: SQL): SQL => sql`(${day} between ${from} and ${to})`
  return sql`(${within(paidOn)}
    or (${paidOn} < ${from} and (${within(voidedOn)} is true) <> (${within(reenteredOn)} is true)))`
}

/**
 * The one reader of blocked documents, so it goes past the access rules. A document of an earlier payment
 * also concerns the period in which it was issued or voided, as the accountant may have closed its own.
 */
function readDocumented(req: PayloadRequest, { from, to }: Period): Promise<Purchase[]> {
  return query<Purchase & Record<string, unknown>>(
    req,
    sql`select paid_on as "paidOn", voided_on as "voidedOn", issued_on as "issuedOn",
          number::int as "documentNumber", retention as source,
          reference, seller_name as name, seller_nif as nif, seller_address as address,
          garment_count::int as "garmentCount", total_cents::float8 as "amountCents", payment_method as method,
          bonus_cents::float8 as "bonusCents"
        from purchase_documents
        where paid_on between ${from} and ${to}
          or (paid_on < ${from} and (issued_on between ${from} and ${to} or voided_on between ${from} and ${to}))
        order by number`,
  )
}

/** Nothing was frozen for these, so the seller is as the client's record is today. */
async function readUndocumented(req: PayloadRequest, period: Period): Promise<Purchase[]> {
  const voidedOn = shopDay(sql`p.voided_at`)
  // A corrected file puts its payment on a past day, where the accountant would not look again.
  const reenteredOn = sql`case when p.marked_by = ${BY_IMPORT} and exists (
    select 1 from payments where valuation_id = p.valuation_id and id < p.id) then ${shopDay(sql`p.created_at`)} end`
  const rows = await query<Numbered<Purchase> & SellerDetails>(
    req,
    sql`select p.date as "paidOn", ${voidedOn} as "voidedOn", null as "issuedOn", null as "documentNumber",
          case when v.imported then 'imported' else 'undocumented' end as source,
          v.number::int, v.date, c.name, c.nif, c.address, c.postcode, v.accepted_count::int as "garmentCount",
          p.amount_cents::float8 as "amountCents", p.payment_method as method, 0 as "bonusCents"
        from payments p join valuations v on v.id = p.valuation_id join clients c on c.id = p.client_id
        where ${concerns(period, sql`p.date`, voidedOn, reenteredOn)}
          and not exists (select 1 from purchase_documents where payment_id = p.id)
          -- A stub may have let go of its payment, which must not then count twice.
          and not exists (
            select 1 from purchase_documents
            where payment_id is null and paid_on = p.date and split_part(reference, '-', 3)::int = v.number)
        order by v.number, p.id`,
  )
  return rows.map((row) => ({ ...row, reference: formatReference(row), address: postalAddress(row) }))
}

export async function readPurchases(req: PayloadRequest, period: Period): Promise<Purchase[]> {
  const all = [...(await readUndocumented(req, period)), ...(await readDocumented(req, period))]
  return all.sort((a, b) => a.paidOn.localeCompare(b.paidOn))
}

/** Accepted by the end of `day`, and by then neither paid nor closed without payment. A voided payment paid nothing. */
export async function readUnpaid(req: PayloadRequest, day: Day): Promise<Unpaid[]> {
  const writtenOffByThen = sql`coalesce(
    (select kind = 'writeOff' from valuation_events
      where valuation_id = v.id and kind in ('writeOff', 'undoWriteOff') and ${shopDay(sql`at`)} <= ${day}
      order by id desc limit 1),
    -- An imported one came that way, with no history.
    v.written_off and not exists (select 1 from valuation_events where valuation_id = v.id and kind = 'writeOff'))`
  const rows = await query<Numbered<Unpaid>>(
    req,
    sql`select coalesce(v.settled_on, v.date) as "acceptedOn", v.number::int, v.date, c.name,
          v.accepted_count::int as "garmentCount", v.payout_cents::float8 as "amountCents"
        from valuations v join clients c on c.id = v.client_id
        where v.status = 'aceptada' and coalesce(v.settled_on, v.date) <= ${day}
          and (v.paid_on is null or v.paid_on > ${day}) and not ${writtenOffByThen}
        order by 1, 2`,
  )
  return rows.map((row) => ({ ...row, reference: formatReference(row) }))
}
