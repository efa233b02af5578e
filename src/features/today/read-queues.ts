import type { PayloadRequest } from 'payload'

import type { Day } from '@/domain/days'
import { pendingTopic } from '@/domain/valuation/contact'
import { type Queue, QUEUES, queuesOf, waitingSince } from '@/domain/valuation/queues'
import { type Draft, whatsappDrafts } from '@/features/valuations/whatsapp/drafts'
import type { Client, Valuation } from '@/payload-types'
import { idOf } from '@/platform/relation'

export interface QueueRow {
  valuation: Valuation
  client: Client
  /** What there is to tell the family, in the queue of those who have not been told. */
  draft?: Draft
}

export interface QueueView {
  queue: Queue
  count: number
  rows: QueueRow[]
}

const ROWS = { folded: 5, unfolded: 200 }

async function withClients(
  req: PayloadRequest,
  queue: Queue,
  valuations: Valuation[],
  today: Day,
): Promise<QueueRow[]> {
  if (valuations.length === 0) return []
  const where = { id: { in: valuations.map(({ client }) => idOf(client)) } }
  const { docs } = await req.payload.find({
    collection: 'clients',
    where,
    pagination: false,
    overrideAccess: false,
    req,
  })

  const rows: QueueRow[] = []
  for (const valuation of valuations) {
    const client = docs.find(({ id }) => id === idOf(valuation.client))
    if (!client) continue
    const drafts = queue === 'avisar' ? await whatsappDrafts(req, valuation, client, today) : []
    rows.push({
      valuation,
      client,
      draft: drafts.find(({ topic }) => topic === pendingTopic(valuation, today)),
    })
  }
  return rows
}

/** Every queue with its count and its oldest rows. The rules sort them, so the queues exist only once. */
export async function readQueues(req: PayloadRequest, today: Day, unfolded?: string): Promise<QueueView[]> {
  const { docs } = await req.payload.find({
    collection: 'valuations',
    where: { closed: { equals: false } },
    sort: 'number',
    pagination: false,
    overrideAccess: false,
    req,
  })
  const oldestFirst = docs.toSorted((a, b) => waitingSince(a).localeCompare(waitingSince(b)))

  return Promise.all(
    QUEUES.map(async (queue) => {
      const waiting = oldestFirst.filter((valuation) => queuesOf(valuation, today).includes(queue))
      const shown = waiting.slice(0, queue === unfolded ? ROWS.unfolded : ROWS.folded)
      return { queue, count: waiting.length, rows: await withClients(req, queue, shown, today) }
    }),
  )
}
