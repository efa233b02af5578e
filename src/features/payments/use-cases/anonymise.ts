import type { PayloadRequest } from 'payload'

import type { Client } from '@/payload-types'
import { query, sql } from '@/platform/database/query'

export async function anonymisePayments(req: PayloadRequest, { id: client }: Client): Promise<void> {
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
