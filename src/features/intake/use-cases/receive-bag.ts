import { can } from '@access/permissions'
import type { PayloadRequest } from 'payload'

import { WITH_ACCOUNT_EMAIL } from '@/domain/client-email'
import { looksLike } from '@/domain/client-merge'
import { dayOf } from '@/domain/days'
import { changesFrom } from '@/domain/edits'
import { Refusal } from '@/domain/refusal'
import { fold, phoneDigits } from '@/domain/search'
import type { IntakeInput } from '@/domain/valuation/inputs'
import { findClient } from '@/features/clients/queries/find-client'
import { findByUid } from '@/features/valuations/queries/find-by-uid'
import { refusal } from '@/features/valuations/refusals'
import { editHeader } from '@/features/valuations/use-cases/edit-header'
import { wasEdited } from '@/features/valuations/use-cases/record-history'
import { createValuation } from '@/features/valuing/use-cases/create-valuation'
import type { Client, Valuation } from '@/payload-types'
import { requirePermission } from '@/platform/auth/guards'
import { idOf } from '@/platform/database/relation'
import { inTransaction } from '@/platform/database/transaction'
import type { Actor } from '@/shop/actor'
import { lockCounter } from '@/shop/counters'

type NewClient = NonNullable<IntakeInput['newClient']>

const CANDIDATES = 50
/** After this, correcting a new client is editing it, which not all staff may do. */
const RETRY_MS = 3_600_000

async function findLookalikes(req: PayloadRequest, client: NewClient): Promise<Client[]> {
  const lookalikes = new Map<number, Client>()
  // The whole name finds longer ones, and its first two words shorter ones.
  const name = fold(client.name)
  for (const like of [phoneDigits(client.phone), name, name.split(' ', 2).join(' ')]) {
    const where = { search: { like } }
    const { docs } = await req.payload.find({
      collection: 'clients',
      where,
      limit: CANDIDATES,
      ...WITH_ACCOUNT_EMAIL,
      overrideAccess: false,
      req,
    })
    for (const found of docs) if (looksLike(found, client)) lookalikes.set(found.id, found)
  }
  return [...lookalikes.values()]
}

function createClient({ req, now }: Actor, client: NewClient): Promise<Client> {
  const data = { ...client, joinedOn: dayOf(now), incomplete: true, sample: false }
  return req.payload.create({ collection: 'clients', data, req })
}

/** A retry finds the bag that its first try saved, and brings whatever has been corrected since. */
async function correctIntake(actor: Actor, saved: Valuation, input: IntakeInput): Promise<void> {
  const { req } = actor
  const { receivedCount, newClient } = input
  const client = await findClient(req, idOf(saved.client))
  const corrections = newClient ? changesFrom(client, newClient) : {}
  const corrected = Object.keys(corrections).length > 0
  // Only a client that this very intake made is this form's to correct.
  const where = { client: { equals: client.id } }
  const { totalDocs: bags } = await req.payload.count({ collection: 'valuations', where, req })
  const inTime =
    can(req.user, 'manageAccounts') || actor.now.getTime() - Date.parse(client.createdAt) < RETRY_MS
  const correctable = bags === 1 && client.incomplete && inTime
  const recounted = receivedCount > 0 && receivedCount !== saved.receivedCount
  const overtaken = (corrected || recounted) && (await wasEdited(req, saved.id))
  if ((input.client ?? client.id) !== client.id || (corrected && !correctable) || overtaken) {
    throw new Refusal(
      'saved_differently',
      `Esta bolsa ya se recibió con el número ${String(saved.number)}, a nombre de ${client.name}. Ábrela para corregirla`,
    )
  }
  if (corrected) await req.payload.update({ collection: 'clients', id: client.id, data: corrections, req })
  if (recounted) await editHeader(actor, { id: saved.id, receivedCount })
}

/** Takes in a bag, and its family if they are new. When they may not be, it saves nothing and says who they could be. */
export async function receiveBag(
  caller: Actor,
  input: IntakeInput,
): Promise<{ id: number } | { lookalikes: Client[] }> {
  requirePermission(caller.req, 'serve')
  const { uid, receivedCount, client: known, newClient, notADuplicate } = input

  return inTransaction(caller.req, async (req) => {
    const actor = { ...caller, req }
    // Taken first, so that a retry waits here and then finds its twin instead of making a second client.
    await lockCounter(req, 'valuations')
    const saved = await findByUid(req, uid)
    if (saved) {
      await correctIntake(actor, saved, input)
      return { id: saved.id }
    }

    const lookalikes = newClient && !notADuplicate ? await findLookalikes(req, newClient) : []
    if (lookalikes.length > 0) return { lookalikes }

    const client = newClient ? (await createClient(actor, newClient)).id : known
    if (client === undefined) throw refusal('no_client')
    const date = dayOf(actor.now)
    const { id } = await createValuation(actor, {
      uid,
      client,
      date,
      receivedCount,
      intent: 'receive',
      lines: [],
    })
    return { id }
  })
}
