import { areCurrent, type Choice, valuesChosen } from '@/domain/client-differences'
import { blanksFilled } from '@/domain/client-merge'
import { ERASED_CLIENT } from '@/domain/privacy'
import { refusalsFrom } from '@/domain/refusal'
import type { Client } from '@/payload-types'
import { requirePermission } from '@/platform/auth/guards'
import { query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import type { Actor } from '@/shop/actor'
import { declared } from '@/shop/feature'
import { lockClients } from '@/shop/lock-clients'
import type { Merge } from '@/shop/personal-data'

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

async function moveRecords(actor: Actor, merge: Merge): Promise<void> {
  for (const { onMerge, ...names } of declared(actor.req, 'clientColumns').flat()) {
    const [table, column] = [sql.identifier(names.table), sql.identifier(names.column)]
    if (typeof onMerge === 'function') await onMerge(actor, merge)
    const change =
      onMerge === 'delete'
        ? sql`delete from ${table}`
        : sql`update ${table} set ${column} = ${merge.survivor.id}`
    await query(actor.req, sql`${change} where ${column} = ${merge.duplicate.id}`)
  }
}

/** Without `choices`, the survivor's values win. */
export async function mergeClients(
  caller: Actor,
  { choices, ...ids }: { survivor: number; duplicate: number; choices?: Choice[] },
): Promise<void> {
  requirePermission(caller.req, 'manageAccounts')
  if (ids.survivor === ids.duplicate) throw refusal('same_client')

  await inTransaction(caller.req, async (req) => {
    await lockClients(req, [ids.survivor, ids.duplicate])
    const survivor = await findClient(req, ids.survivor)
    const duplicate = await findClient(req, ids.duplicate)
    if (survivor.erasedOn || duplicate.erasedOn) throw refusal('erased_client')
    if (survivor.sample !== duplicate.sample) throw refusal('sample_and_real')
    if (survivor.account && duplicate.account) throw refusal('two_accounts')
    if (choices && !areCurrent(choices, survivor, duplicate)) throw refusal('changed')
    const data = merged(survivor, duplicate, choices)

    await moveRecords({ ...caller, req }, { survivor, duplicate, data })
    // Deleted first, because the e-mail and the account are unique.
    await req.payload.delete({ collection: 'clients', id: duplicate.id, req })
    await req.payload.update({ collection: 'clients', id: survivor.id, data, req })
  })
}
