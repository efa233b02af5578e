import type { PayloadRequest } from 'payload'

import type { Valuation } from '@/payload-types'

/** What an earlier try of the same form saved, if it did. */
export async function findByUid(req: PayloadRequest, uid: string): Promise<Valuation | undefined> {
  return (await req.payload.find({ collection: 'valuations', where: { uid: { equals: uid } }, req })).docs[0]
}
