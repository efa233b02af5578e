import type { PayloadRequest } from 'payload'

import type { Day } from '@/domain/days'
import { formatReference } from '@/domain/numbering'
import { MAX_TRANSFERS } from '@/domain/payments/bank'
import { missingDetails, type SellerDetail, type SellerDetails } from '@/domain/payments/document'
import { transferConcept } from '@/domain/payments/sepa-text'
import {
  CREDIT,
  MONEY_METHODS,
  paymentGap,
  type PaymentGap,
  type PaymentMethod,
} from '@/domain/valuation/state'
import { OWED } from '@/features/valuations/queries/filter-where'
import type { Valuation } from '@/payload-types'
import { query, sql } from '@/platform/database/query'

import { RETURNED_IBANS } from './bank-accounts'

/** `datos` cannot be paid as it stands: its `gap` says why. */
const WAYS = [...MONEY_METHODS, 'datos', 'remesa'] as const
export type Way = (typeof WAYS)[number]

/** How an account compares with the one of the client's last transfer. */
type IbanFlag = 'new' | 'changed' | 'undone' | 'returned'

export interface Debt {
  id: number
  reference: string
  version: number
  amountCents: number
  since: Day
  method: PaymentMethod | null
  way: Way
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

type Seller = SellerDetails & { id: number; name: string }
type Row = Omit<Debt, 'reference' | 'concept' | 'client' | 'gap' | 'way'> &
  Pick<Valuation, 'number' | 'date' | 'ibanReturned'> & { way: 'remesa' | null; seller: Seller }

// A voided payment proves no account, but it does warn against sending the same money there again.
const IBAN_FLAG = sql`case
  when v.iban in ${RETURNED_IBANS} then 'returned'
  when exists (select 1 from payments where valuation_id = v.id and iban = v.iban) then 'undone'
  else coalesce((
    select case when iban = v.iban then 'known' else 'changed' end from payments
    where client_id = v.client_id and iban is not null and voided_at is null order by date desc, id desc limit 1
  ), (
    select 'undone' from payments join bank_transfers on payment_id = payments.id
    where client_id = v.client_id and iban = v.iban limit 1
  ), 'new') end`

function debtOf({ number, date, seller, ...row }: Row, shopName: string): Debt {
  const reference = formatReference({ number, date })
  const gap = paymentGap({ ...row, paymentMethod: row.method, payoutCents: row.amountCents })
  const way = row.way ?? (gap || !row.method || row.method === CREDIT ? 'datos' : row.method)
  const client = { id: seller.id, name: seller.name, missing: missingDetails(seller) }
  const ibanFlag = way === 'transferencia' ? row.ibanFlag : null
  return { ...row, reference, gap, way, client, ibanFlag, concept: transferConcept(reference, shopName) }
}

export async function readOwed(req: PayloadRequest): Promise<Record<Way, Owed>> {
  const { name: shopName } = await req.payload.findGlobal({ slug: 'shop', req })
  const rows = await query<Row & Record<string, unknown>>(
    req,
    sql`select v.id, v.number::int, v.date, coalesce(v.settled_on, v.date) as since, v.offer_version::int as version,
          v.payout_cents::float8 as "amountCents", v.payment_method as method, v.iban,
          v.account_holder as "accountHolder", case when v.in_bank_batch then 'remesa' end as way,
          nullif(${IBAN_FLAG}, 'known') as "ibanFlag", v.iban_returned as "ibanReturned",
          (select case when not returned then date end from payments
            where valuation_id = v.id order by id desc limit 1) as "undoneOn",
          (select to_json(c) from (select id, name, address, postcode, nif from clients) c where c.id = v.client_id) as seller
        from ${OWED} v order by since, v.id`,
  )
  const debts = rows.map((row) => debtOf(row, shopName))

  function owed(way: Way): [Way, Owed] {
    const own = debts.filter((debt) => debt.way === way)
    const totalCents = own.reduce((sum, { amountCents }) => sum + amountCents, 0)
    return [way, { count: own.length, totalCents, debts: own.slice(0, MAX_TRANSFERS) }]
  }
  return Object.fromEntries(WAYS.map(owed)) as Record<Way, Owed>
}
