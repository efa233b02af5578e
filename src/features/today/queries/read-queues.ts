import { can } from '@access/permissions'
import type { PayloadRequest } from 'payload'

import type { Day } from '@/domain/days'
import { pendingTopic } from '@/domain/valuation/contact'
import { type Queue, QUEUES, queuesOf, waitingSince } from '@/domain/valuation/queues'
import { type Draft, readSender, whatsappDrafts } from '@/features/notifications/queries/whatsapp-drafts'
import type { Client, Valuation } from '@/payload-types'
import { requirePermission } from '@/platform/auth/guards'
import { query, sql } from '@/platform/database/query'
import { idOf } from '@/platform/database/relation'

type Addressee = Pick<Client, 'id' | 'name' | 'phone' | 'language'>

export interface QueueRow {
  valuation: Valuation
  client: Addressee
  /** What there is to tell the family, in the queue of those who have not been told. */
  draft?: Draft
}

export interface QueueView {
  queue: Queue
  count: number
  rows: QueueRow[]
}

const MONEY_QUEUES: Queue[] = ['datos', 'pagar']

const ROWS = { folded: 5, unfolded: 200 }

async function findClients(req: PayloadRequest, valuations: Valuation[]): Promise<Map<number, Addressee>> {
  const ids = valuations.map(({ client }) => idOf(client))
  const clients = await query<Addressee>(
    req,
    sql`select id, name, phone, language from clients where id = any(${sql.param(ids)}::int[])`,
  )
  return new Map(clients.map((client) => [client.id, client]))
}

async function withDrafts(req: PayloadRequest, rows: QueueRow[], today: Day): Promise<QueueRow[]> {
  const sender = await readSender(req)
  return Promise.all(
    rows.map(async ({ valuation, client }) => {
      const drafts = await whatsappDrafts(req, sender, valuation, client, today)
      return {
        valuation,
        client,
        draft: drafts.find(({ topic }) => topic === pendingTopic(valuation, today)),
      }
    }),
  )
}

/** Each of the reader's queues with its count and its oldest rows. The rules sort them, so the queues exist only once. */
export async function readQueues(req: PayloadRequest, today: Day, unfolded?: string): Promise<QueueView[]> {
  requirePermission(req, 'serve')
  // Straight from the adapter: Payload's own `find` would check access to every field of each.
  const { docs } = await req.payload.db.find<Valuation>({
    collection: 'valuations',
    where: { closed: { equals: false } },
    sort: 'number',
    limit: 0,
    pagination: false,
    req,
  })
  const oldestFirst = docs.toSorted((a, b) => waitingSince(a).localeCompare(waitingSince(b)))
  const queues = QUEUES.filter((queue) => can(req.user, 'pay') || !MONEY_QUEUES.includes(queue)).map(
    (queue) => {
      const waiting = oldestFirst.filter((valuation) => queuesOf(valuation, today).includes(queue))
      return {
        queue,
        count: waiting.length,
        shown: waiting.slice(0, queue === unfolded ? ROWS.unfolded : ROWS.folded),
      }
    },
  )
  const clients = await findClients(
    req,
    queues.flatMap(({ shown }) => shown),
  )

  return Promise.all(
    queues.map(async ({ queue, count, shown }) => {
      const rows: QueueRow[] = shown.flatMap((valuation) => {
        const client = clients.get(idOf(valuation.client))
        return client ? { valuation, client } : []
      })
      return { queue, count, rows: queue === 'avisar' ? await withDrafts(req, rows, today) : rows }
    }),
  )
}
