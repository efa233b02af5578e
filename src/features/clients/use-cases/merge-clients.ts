import type { PayloadRequest } from 'payload'

import { areCurrent, type Choice, valuesChosen } from '@/domain/client-differences'
import { blanksFilled } from '@/domain/client-merge'
import { ERASED_CLIENT } from '@/domain/privacy'
import { refusalsFrom } from '@/domain/refusal'
import { keepMessagesWith } from '@/features/contact/use-cases/former-address'
import { recordHistory } from '@/features/valuations/use-cases/record-history'
import type { Client } from '@/payload-types'
import { requirePermission } from '@/platform/auth/guards'
import { query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import type { Actor } from '@/shop/actor'

import { findClient } from '../queries/find-client'

const refusal = refusalsFrom({
  changed: {
    text: 'Una de las dos fichas acaba de cambiar. Revisa las diferencias antes de fusionar',
    field: 'client',
  },
  erased_client: ERASED_CLIENT,
  same_client: { text: 'Elige un cliente distinto de este', field: 'client' },
  sample_and_real: {
    text: 'Uno de los dos es un cliente de ejemplo, y no se puede fusionar con uno de verdad',
    field: 'client',
  },
  two_accounts: {
    text: 'Los dos clientes tienen cuenta en la web, y un cliente solo puede tener una: no se pueden fusionar',
    field: 'client',
  },
})

const FILLABLE = [
  'address',
  'postcode',
  'phone',
  'contact',
  'email',
  'noEmail',
  'birthday',
  'nif',
  'account',
  'paymentMethod',
  'erasureAskedOn',
  'erasureAskedBy',
] as const

function merged(survivor: Client, duplicate: Client, choices: Choice[] = []): Partial<Client> {
  // An IBAN and its holder go together.
  const { iban, accountHolder } = survivor.iban ? survivor : duplicate
  return {
    ...blanksFilled(survivor, duplicate, FILLABLE),
    iban,
    accountHolder,
    ...valuesChosen(duplicate, choices),
    formerCodes: [survivor.formerCodes, duplicate.code, duplicate.formerCodes].filter(Boolean).join(' '),
  }
}

/** Only the owner changes, so this goes past the lifecycle: locked and paid valuations move like the rest. */
async function moveRecords(req: PayloadRequest, from: number, to: number): Promise<number[]> {
  for (const table of ['payments', 'mails', 'messages'])
    await query(req, sql`update ${sql.identifier(table)} set client_id = ${to} where client_id = ${from}`)
  const moved = await query<{ id: number }>(
    req,
    sql`update valuations set client_id = ${to} where client_id = ${from} returning id`,
  )
  return moved.map(({ id }) => id)
}

/** Without `choices`, the survivor's values win. */
export async function mergeClients(
  caller: Actor,
  { choices, ...ids }: { survivor: number; duplicate: number; choices?: Choice[] },
): Promise<void> {
  requirePermission(caller.req, 'manageAccounts')
  if (ids.survivor === ids.duplicate) throw refusal('same_client')

  await inTransaction(caller.req, async (req) => {
    // Valuations before clients, the order in which every change to a valuation locks them.
    const both = sql`(${ids.survivor}, ${ids.duplicate})`
    await query(req, sql`select 1 from valuations where client_id in ${both} order by id for no key update`)
    await query(req, sql`select 1 from clients where id in ${both} order by id for update`)
    const survivor = await findClient(req, ids.survivor)
    const duplicate = await findClient(req, ids.duplicate)
    if (survivor.erasedOn || duplicate.erasedOn) throw refusal('erased_client')
    if (survivor.sample !== duplicate.sample) throw refusal('sample_and_real')
    if (survivor.account && duplicate.account) throw refusal('two_accounts')
    if (choices && !areCurrent(choices, survivor, duplicate)) throw refusal('changed')
    const data = merged(survivor, duplicate, choices)

    const detail = `De ${duplicate.name} (${duplicate.code ?? ''}) a ${survivor.code ?? ''}`
    for (const id of await moveRecords(req, duplicate.id, survivor.id))
      await recordHistory({ ...caller, req }, id, { kind: 'merge', detail })
    if (duplicate.email) await keepMessagesWith(req, survivor.id, duplicate.email)
    if (survivor.email && data.email) await keepMessagesWith(req, survivor.id, survivor.email)
    // Deleted first, because the e-mail and the account are unique.
    await req.payload.delete({ collection: 'clients', id: duplicate.id, req })
    await req.payload.update({ collection: 'clients', id: survivor.id, data, req })
  })
}
