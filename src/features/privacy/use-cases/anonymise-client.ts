// Plain SQL, past the hooks, which refuse to change anything of an erased client.
import type { PayloadRequest } from 'payload'

import { clientSearchText, formatClientCode } from '@/domain/client'
import type { Day } from '@/domain/days'
import { ERASED_NAME, isSerialCode } from '@/domain/privacy'
import type { Client } from '@/payload-types'
import { query, sql } from '@/platform/database/query'
import { takeNumber } from '@/shop/counters'
import { declared } from '@/shop/feature'

import { eraseColumn } from './erase-column'

/** Leaves the client's serial codes, and what each feature keeps. */
export async function anonymiseClient(req: PayloadRequest, client: Client, today: Day): Promise<void> {
  const { id } = client
  const code = isSerialCode(client.code ?? '')
    ? client.code
    : formatClientCode(await takeNumber(req, 'clients'))
  const formerCodes = client.formerCodes?.split(' ').filter(isSerialCode).join(' ') || null
  for (const column of declared(req, 'clientColumns').flat()) await eraseColumn(req, column, client, [id])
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
