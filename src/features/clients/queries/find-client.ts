import type { PayloadRequest } from 'payload'

import { refusal } from '@/features/valuations/refusals'
import type { Client } from '@/payload-types'

export async function findClient(req: PayloadRequest, id: number): Promise<Client> {
  const client = await req.payload.findByID({ collection: 'clients', id, disableErrors: true, req })
  if (!client) throw refusal('unknown_client')
  return client
}
