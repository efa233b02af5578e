import type { PayloadRequest } from 'payload'

import { formatInstant } from '@/domain/days'
import type { Message } from '@/payload-types'
import type { ChoreList } from '@/shop/feature'

const INBOX_PATH = '/admin/collections/messages'

export function messagePath(id: number): string {
  return `${INBOX_PATH}/${String(id)}`
}

/** How many messages nobody has opened, and the oldest of them. */
export async function unreadMessages(
  req: PayloadRequest,
  limit = 5,
): Promise<{ total: number; oldest: Message[] }> {
  const { totalDocs, docs } = await req.payload.find({
    collection: 'messages',
    where: { read: { not_equals: true } },
    sort: 'id',
    limit,
    req,
  })
  return { total: totalDocs, oldest: docs }
}

export async function messageChores(req: PayloadRequest): Promise<ChoreList> {
  const { total, oldest } = await unreadMessages(req)
  const chores = oldest.map(({ id, name, createdAt }) => ({
    key: String(id),
    name,
    detail: formatInstant(new Date(createdAt)),
    step: { label: 'Leer', path: messagePath(id) },
  }))
  return { title: 'Mensajes nuevos', count: total, chores }
}
