import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'

import type { Day } from '@/domain/days'
import { formatReference } from '@/domain/numbering'
import type { PaymentMethod } from '@/domain/valuation/state'
import { query, sql } from '@/platform/database/query'

export interface Paid {
  id: number
  valuation: number
  reference: string
  name: string
  date: Day
  amountCents: number
  method: PaymentMethod | null
  voided: boolean
  returned: boolean
}

type Row = Omit<Paid, 'reference'> & { number: number; valuedOn: Day } & Record<string, unknown>

const LATEST = 10

async function readPaid(req: PayloadRequest, which: SQL): Promise<Paid[]> {
  const rows = await query<Row>(
    req,
    sql`select p.id, v.id as valuation, v.number::int, v.date as "valuedOn", c.name, p.date,
          p.amount_cents::float8 as "amountCents", p.payment_method as method, p.voided_at is not null as voided,
          p.returned
        from payments p join valuations v on v.id = p.valuation_id join clients c on c.id = p.client_id ${which}`,
  )
  return rows.map((row) => ({
    ...row,
    reference: formatReference({ number: row.number, date: row.valuedOn }),
  }))
}

/** What should be missing from the till. */
export function readCashPaid(req: PayloadRequest, day: Day): Promise<Paid[]> {
  return readPaid(
    req,
    sql`where p.date = ${day} and p.payment_method = 'efectivo' and p.voided_at is null order by p.id desc`,
  )
}

export function readLatestPayments(req: PayloadRequest): Promise<Paid[]> {
  return readPaid(req, sql`order by p.date desc, p.id desc limit ${LATEST}`)
}
