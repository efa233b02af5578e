import type { PayloadRequest } from 'payload'

import type { Client } from '@/payload-types'
import { isRealOnTrial } from '@/shop/trial'

/**
 * The one way in which work on a valuation writes to its client. It says whether it did: what is learnt in practice is
 * not kept on a real one.
 */
export async function rememberOnClient(
  req: PayloadRequest,
  id: number,
  data: Partial<Client>,
): Promise<boolean> {
  const client = await req.payload.findByID({ collection: 'clients', id, select: { sample: true }, req })
  if (await isRealOnTrial(req, client)) return false
  await req.payload.update({ collection: 'clients', id, data, req })
  return true
}
