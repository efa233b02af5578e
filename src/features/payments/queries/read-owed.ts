import type { PayloadRequest } from 'payload'

import type { Day } from '@/domain/days'
import { formatReference } from '@/domain/numbering'
import { MAX_TRANSFERS } from '@/domain/payments/bank'
import { missingDetails, type SellerDetail, type SellerDetails } from '@/domain/payments/document'
import { transferConcept } from '@/domain/payments/sepa-text'
import { LIMITS } from '@/domain/valuation/amounts'
import { paymentGap, type PaymentGap, type PaymentMethod } from '@/domain/valuation/state'
import { query, sql } from '@/platform/database/query'

import { RETURNED_IBANS } from './bank-accounts'

/** `datos` cannot be paid as it stands: its `gap` says why. */
export type Way = PaymentMethod | 'datos' | 'remesa'

/** How an account compares with the one of the client's last transfer. */
type IbanFlag = 'new' | 'changed' | 'undone' | 'returned'

export interface Debt {
  id: number
  reference: string
  version: number
  amountCents: number
  since: Day
  method: PaymentMethod | null
  iban: string | null
  accountHolder: string | null
  concept: string
  ibanFlag: IbanFlag | null
  gap: PaymentGap | null
  /** The day of its last payment, if that was undone rather than sent back. */
  undoneOn: Day | null
  client: { id: number; name: string; missing: SellerDetail[] }
}

/** `count` and `totalCents` are of everything owed this way; `debts` are the oldest, as many as a batch holds. */
export interface Owed {
  count: number
  totalCents: number
  debts: Debt[]
}

type Row = Omit<Debt, 'reference' | 'concept' | 'client' | 'gap'> &
  Omit<Owed, 'debts'> &
  SellerDetails & {
    way: Way
    number: number
    date: Day
    clientId: number
    name: string
    ibanReturned: boolean
  }

// A voided payment proves no account, but it does warn against sending the same money there again.
const IBAN_FLAG = sql`case
  when v.way <> 'transferencia' then null
  when v.iban in ${RETURNED_IBANS} then 'returned'
  when exists (select 1 from payments where valuation_id = v.id and iban = v.iban) then 'undone'
  else coalesce((
    select case when iban = v.iban then 'known' else 'changed' end from payments
    where client_id = v.client_id and iban is not null and voided_at is null order by date desc, id desc limit 1
  ), (
    select 'undone' from payments join bank_transfers on payment_id = payments.id
    where client_id = v.client_id and iban = v.iban limit 1
  ), 'new') end`

export async function readOwed(req: PayloadRequest): Promise<Record<Way, Owed>> {
  const { name: shopName } = await req.payload.findGlobal({ slug: 'shop', req })
  const rows = await query<Row & Record<string, unknown>>(
    req,
    sql`with owed as (
          select *, coalesce(settled_on, date) as since, case
              when in_bank_batch then 'remesa'
              when payment_method = 'efectivo' and payout_cents < ${LIMITS.cashCents} then 'efectivo'
              when payment_method = 'transferencia' and iban is not null and account_holder is not null
                and not iban_returned then 'transferencia'
              else 'datos' end as way
          from valuations where status = 'aceptada' and paid_on is null and not written_off
        ), ranked as (
          select *, row_number() over (partition by way order by since, id) as place,
            count(*) over (partition by way) as count, sum(payout_cents) over (partition by way) as total
          from owed
        )
        select v.id, v.way, v.number::int, v.date, v.since, v.offer_version::int as version,
          v.payout_cents::float8 as "amountCents", v.payment_method as method, v.iban,
          v.account_holder as "accountHolder", v.count::int, v.total::float8 as "totalCents",
          nullif(${IBAN_FLAG}, 'known') as "ibanFlag", v.iban_returned as "ibanReturned",
          (select case when not returned then date end from payments
            where valuation_id = v.id order by id desc limit 1) as "undoneOn",
          c.id as "clientId", c.name, c.address, c.postcode, c.nif
        from ranked v join clients c on c.id = v.client_id
        where v.place <= ${MAX_TRANSFERS} order by v.place`,
  )

  function debtOf(row: Row): Debt {
    const { id, version, amountCents, since, method, iban, accountHolder, ibanFlag, undoneOn } = row
    const reference = formatReference(row)
    return {
      ...{ id, reference, version, amountCents, since, method, iban, accountHolder, ibanFlag, undoneOn },
      gap: paymentGap({ ...row, paymentMethod: method, payoutCents: amountCents }),
      concept: transferConcept(reference, shopName),
      client: { id: row.clientId, name: row.name, missing: missingDetails(row) },
    }
  }

  function owed(way: Way): Owed {
    const own = rows.filter((row) => row.way === way)
    return { count: own[0]?.count ?? 0, totalCents: own[0]?.totalCents ?? 0, debts: own.map(debtOf) }
  }
  return {
    transferencia: owed('transferencia'),
    efectivo: owed('efectivo'),
    datos: owed('datos'),
    remesa: owed('remesa'),
  }
}
