import type { PayloadRequest } from 'payload'

import type { ChoreList } from '@/shop/feature'

import { MAIL_PATH, TROUBLED } from '../use-cases/troubled-mail'

export async function mailChores(req: PayloadRequest): Promise<ChoreList> {
  const { docs, totalDocs } = await req.payload.find({
    collection: 'mails',
    where: TROUBLED,
    sort: 'id',
    limit: 5,
    overrideAccess: false,
    req,
  })
  const step = { label: 'Revisar', path: MAIL_PATH }
  const chores = docs.map(({ id, to, subject }) => ({ key: String(id), name: to, detail: subject, step }))
  return { title: 'Correos que no salen', count: totalDocs, chores }
}
