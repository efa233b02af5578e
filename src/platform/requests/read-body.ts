import type { PayloadRequest } from 'payload'

import type { Refusal } from '@/domain/refusal'

/** An endpoint's body. One past the limit is refused as soon as it gets there. */
export async function readBody(
  { body }: PayloadRequest,
  maxBytes: number,
  tooLarge: Refusal,
): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length
    if (size > maxBytes) throw tooLarge
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}
