import type { PayloadRequest } from 'payload'

import { scannedNumber } from '@/domain/numbering'

/** The id of the valuation whose bag label was scanned, if that is what the text is. */
export async function findScanned(req: PayloadRequest, typed: string): Promise<number | undefined> {
  const number = scannedNumber(typed)
  if (number === null) return undefined
  const where = { number: { equals: number } }
  const { docs } = await req.payload.find({ collection: 'valuations', where, overrideAccess: false, req })
  return docs[0]?.id
}
