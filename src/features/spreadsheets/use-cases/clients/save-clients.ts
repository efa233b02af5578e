import type { PayloadRequest } from 'payload'

import { derivedClientFields, formatClientCode } from '@/domain/client'
import { accountsAwaitingClient } from '@/features/accounts/use-cases/link-client'
import { insertRows, updateRows } from '@/platform/database/many-rows'
import { advanceCounter, peekNumber, retiredNumbers } from '@/shop/counters'

import { inBatches } from '../planning'
import type { ClientFields } from './columns'
import type { Directory, StoredClient } from './directory'
import { numberInCode } from './identifiers'

export interface ClientWrites {
  created: ClientFields[]
  changed: StoredClient[]
}

/** Clients without a code are numbered after the highest that the file brings. */
async function numbered(
  req: PayloadRequest,
  clients: ClientFields[],
  { byCode }: Directory,
): Promise<ClientFields[]> {
  const advancePast = (coded: ClientFields[]): Promise<void> =>
    advanceCounter(
      req,
      'clients',
      coded.flatMap(({ code = '' }) => numberInCode(code) ?? []),
    )

  await advancePast(clients)
  let next = await peekNumber(req, 'clients')
  const retired = await retiredNumbers(req, 'clients')
  const take = (): string => {
    while (retired.includes(next) || byCode.has(formatClientCode(next))) next += 1
    return formatClientCode(next++)
  }
  const coded = clients.map((client) => ({ ...client, code: client.code ?? take() }))
  await advancePast(coded)
  return coded
}

export async function saveClients(
  req: PayloadRequest,
  { created, changed }: ClientWrites,
  directory: Directory,
  saved: (count: number) => void,
): Promise<void> {
  const newEmails = [...created, ...changed].flatMap(({ email }) =>
    email && !directory.byEmail.has(email) ? [email] : [],
  )
  const accounts = await accountsAwaitingClient(req, newEmails)
  const toStore = <Client extends Partial<StoredClient>>(client: Client): Client => ({
    ...client,
    ...derivedClientFields(client),
    ...(client.erasedOn && { incomplete: false }),
    accountId: client.accountId ?? accounts.get(client.email ?? '') ?? null,
  })

  const coded = await numbered(req, created, directory)
  await inBatches(coded, (batch) => insertRows(req, 'clients', batch.map(toStore)), saved)
  await inBatches(changed, (batch) => updateRows(req, 'clients', batch.map(toStore)), saved)
}
