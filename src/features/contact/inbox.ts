import type { PayloadRequest } from 'payload'

import type { Message } from '@/payload-types'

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
