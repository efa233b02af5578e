import type { PayloadRequest } from 'payload'

import { looksLike } from '@/domain/client-merge'
import { dayOf } from '@/domain/days'
import { fold, phoneDigits } from '@/domain/search'
import type { IntakeInput } from '@/domain/valuation/inputs'
import type { Client } from '@/payload-types'
import { requireStaff } from '@/platform/auth/guards'
import { lockCounter } from '@/platform/database/counters'
import { inTransaction } from '@/platform/database/transaction'

import type { Actor } from '../actor'
import { refusal } from '../refusals'
import { createValuation } from './create-valuation'

type NewClient = NonNullable<IntakeInput['newClient']>

const CANDIDATES = 50

async function findLookalikes(req: PayloadRequest, client: NewClient): Promise<Client[]> {
  const lookalikes = new Map<number, Client>()
  // The whole name finds longer ones, and its first two words shorter ones.
  const name = fold(client.name)
  for (const like of [phoneDigits(client.phone), name, name.split(' ', 2).join(' ')]) {
    const where = { search: { like } }
    const { docs } = await req.payload.find({ collection: 'clients', where, limit: CANDIDATES, req })
    for (const found of docs) if (looksLike(found, client)) lookalikes.set(found.id, found)
  }
  return [...lookalikes.values()]
}

function createClient({ req, now }: Actor, client: NewClient): Promise<Client> {
  const data = { ...client, joinedOn: dayOf(now), incomplete: true, sample: false }
  return req.payload.create({ collection: 'clients', data, req })
}

/** Takes in a bag, and its family if they are new. When they may not be, it saves nothing and says who they could be. */
export async function receiveBag(
  caller: Actor,
  { uid, receivedCount, client: known, newClient, notADuplicate }: IntakeInput,
): Promise<{ id: number } | { lookalikes: Client[] }> {
  requireStaff(caller.req)

  return inTransaction(caller.req, async (req) => {
    const actor = { ...caller, req }
    // Taken first, so that a retry waits here and then finds its twin instead of making a second client.
    await lockCounter(req, 'valuations')
    const { docs } = await req.payload.find({
      collection: 'valuations',
      where: { uid: { equals: uid } },
      req,
    })
    if (docs[0]) return { id: docs[0].id }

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
