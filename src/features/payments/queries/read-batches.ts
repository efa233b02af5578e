import type { PaginatedDocs, PayloadRequest } from 'payload'

import type { SellerDetails } from '@/domain/payments/document'
import type { BankBatch } from '@/payload-types'
import { query, sql } from '@/platform/database/query'

import { refusal } from '../refusals'

export type BatchSummary = Omit<BankBatch, 'file'>

export interface BatchRow extends SellerDetails {
  id: number
  reference: string
  amountCents: number
  /** These are null once a cancelled batch's valuation has been deleted. */
  valuation: number | null
  client: number | null
  name: string | null
  iban: string | null
  accountHolder: string | null
  payment: number | null
  undone: boolean
  returned: boolean
  /** It still waits for the bank, which has meanwhile sent back another transfer to its account. */
  distrusted: boolean
}

const PAGE_SIZE = 5
const SUMMARIES = { collection: 'bank-batches', select: { file: false }, overrideAccess: false } as const

export async function readOpenBatches(req: PayloadRequest): Promise<BatchSummary[]> {
  const where = { status: { equals: 'abierta' } }
  return (await req.payload.find({ ...SUMMARIES, where, pagination: false, req })).docs
}

export function readClosedBatches(req: PayloadRequest, page: number): Promise<PaginatedDocs<BatchSummary>> {
  return req.payload.find({
    ...SUMMARIES,
    where: { status: { not_equals: 'abierta' } },
    limit: PAGE_SIZE,
    page,
    req,
  })
}

/** By batch, the sum of its payments that have since been voided: those that came back, and the others. */
export type Voided = Partial<Record<number, { returnedCents: number; undoneCents: number }>>

export async function readVoided(req: PayloadRequest, batches: { id: number }[]): Promise<Voided> {
  const rows = await query<{ batch: number; returnedCents: number; undoneCents: number }>(
    req,
    sql`select batch_id as batch,
          coalesce(sum(p.amount_cents) filter (where returned), 0)::float8 as "returnedCents",
          coalesce(sum(p.amount_cents) filter (where not returned), 0)::float8 as "undoneCents"
        from bank_transfers join payments p on p.id = payment_id
        where voided_at is not null and batch_id = any(${sql.param(batches.map(({ id }) => id))}) group by batch_id`,
  )
  return Object.fromEntries(rows.map(({ batch, ...sums }) => [batch, sums]))
}

export async function findBatch(req: PayloadRequest, id: number | null): Promise<BankBatch> {
  const asReader = { disableErrors: true, overrideAccess: false, req }
  const batch = id && (await req.payload.findByID({ collection: 'bank-batches', id, ...asReader }))
  if (!batch) throw refusal('not_found')
  return batch
}

/** The bytes that were written when the batch was made, or none: never other ones under the same id. */
export function fileOf({ status, file }: BankBatch): Buffer {
  if (status === 'cancelada') throw refusal('cancelled')
  if (!file) throw refusal('gone')
  return Buffer.from(file)
}

export function readBatchRows(req: PayloadRequest, batch: number): Promise<BatchRow[]> {
  return query<BatchRow & Record<string, unknown>>(
    req,
    sql`select t.id, t.reference, t.amount_cents::float8 as "amountCents", t.valuation_id as valuation,
          c.id as client, c.name, c.address, c.postcode, c.nif,
          case when t.live then v.iban else p.iban end as iban,
          case when t.live then v.account_holder else p.account_holder end as "accountHolder",
          t.payment_id as payment, p.voided_at is not null as undone, p.returned is true as returned,
          t.live and v.iban_returned as distrusted
        from bank_transfers t
        left join valuations v on v.id = t.valuation_id
        left join payments p on p.id = t.payment_id
        left join clients c on c.id = coalesce(p.client_id, v.client_id)
        where t.batch_id = ${batch} order by t.id`,
  )
}
