import type { PayloadRequest } from 'payload'

import { Refusal } from '@/domain/refusal'

/** Several times a bag of 500 lines. */
const MAX_BYTES = 256 * 1024

/** An endpoint's JSON body. One past the limit is refused as soon as it gets there. */
export async function readJson({ body }: PayloadRequest): Promise<unknown> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length
    if (size > MAX_BYTES)
      throw new Refusal('too_large', 'La petición es demasiado grande: el límite es de 256 KB')
    chunks.push(chunk)
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString('utf8'))
  } catch {
    throw new Refusal('invalid', 'La petición no es un JSON válido')
  }
}
