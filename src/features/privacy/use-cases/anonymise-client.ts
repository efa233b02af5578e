// Plain SQL, past the lifecycle and the hooks, which refuse to change anything of an erased client.
import type { PayloadRequest } from 'payload'

import { clientSearchText, formatClientCode } from '@/domain/client'
import type { Day } from '@/domain/days'
import { ERASED_NAME, isSerialCode } from '@/domain/privacy'
import { BY_FAMILY, type HistoryKind } from '@/domain/valuation/names'
import { FAMILY_CHANNELS } from '@/domain/valuation/state'
import type { Client } from '@/payload-types'
import { query, sql } from '@/platform/database/query'
import { takeNumber } from '@/shop/counters'

/** The details that hold only counts, amounts and fixed words. Any other kind, a new one too, loses its detail. */
const IMPERSONAL_DETAILS: HistoryKind[] = [
  'receive',
  'addLine',
  'editLine',
  'deleteLine',
  'describeLine',
  'makeProduct',
  'explain',
  'send',
  'accept',
  'reject',
  'chooseMethod',
  'pay',
  'payInBatch',
  'undoPayment',
  'returnTransfer',
  'chooseLeftovers',
  'handBack',
  'recycle',
]

async function anonymiseHistory(req: PayloadRequest, { id, code, formerCodes }: Client): Promise<void> {
  await query(
    req,
    sql`update valuation_events set
          detail = case when kind::text = any(${sql.param(IMPERSONAL_DETAILS)}) then detail end,
          who = case when channel in ${FAMILY_CHANNELS} then ${BY_FAMILY} else who end
        where valuation_id in (select id from valuations where client_id = ${id})`,
  )
  // A merge names the duplicate, also on a valuation that has since gone to another client.
  const endings = [code, ...(formerCodes?.split(' ') ?? [])].map((each) => `%) a ${each ?? ''}`)
  await query(
    req,
    sql`update valuation_events set detail = null where kind = 'merge' and detail like any(${sql.param(endings)})`,
  )
}

async function anonymiseMoney(req: PayloadRequest, client: number): Promise<void> {
  await query(req, sql`update payments set iban = null, account_holder = null where client_id = ${client}`)
  await query(
    req,
    sql`update purchase_documents set retention = 'blocked'
        where retention = 'whole' and payment_id in (select id from payments where client_id = ${client})`,
  )
  // A file with one payee taken out would no longer be the one that the bank was given, so all of it goes.
  await query(
    req,
    sql`update bank_batches set file = null where id in (
          select batch_id from bank_transfers join payments on payments.id = payment_id where client_id = ${client})`,
  )
}

/** Leaves the client's serial codes, and the garments, dates and amounts of its valuations. All of them must be closed. */
export async function anonymiseClient(req: PayloadRequest, client: Client, today: Day): Promise<void> {
  const { id } = client
  const code = isSerialCode(client.code ?? '')
    ? client.code
    : formatClientCode(await takeNumber(req, 'clients'))
  const formerCodes = client.formerCodes?.split(' ').filter(isSerialCode).join(' ') || null
  await anonymiseHistory(req, client)
  await anonymiseMoney(req, id)
  await query(
    req,
    sql`update valuations set
          erased = true, notes = null, message = null, iban = null, account_holder = null, untold = false, remind_on = null,
          link_token = replace(gen_random_uuid()::text, '-', '')
        where client_id = ${id}`,
  )
  await query(
    req,
    sql`update clients set
          name = ${ERASED_NAME}, search = ${clientSearchText({ code, formerCodes, name: ERASED_NAME })},
          code = ${code}, former_codes = ${formerCodes},
          address = null, postcode = null, phone = null, contact = null, email = null, no_email = false, birthday = null,
          nif = null, language = 'es', account_id = null, payment_method = null, iban = null, account_holder = null,
          incomplete = false, erasure_asked_on = null, erasure_asked_by = null, erased_on = ${today}, updated_at = now()
        where id = ${id}`,
  )
}
