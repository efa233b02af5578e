import type { PayloadRequest } from 'payload'

import { Refusal } from '@/domain/refusal'

import { readBody } from './read-body'

/** Several times a bag of 500 lines. */
const MAX_BYTES = 256 * 1024

export async function readJson(req: PayloadRequest): Promise<unknown> {
  const tooLarge = new Refusal('too_large', 'La petición es demasiado grande: el límite es de 256 KB')
  const body = await readBody(req, MAX_BYTES, tooLarge)
  try {
    return JSON.parse(body.toString('utf8'))
  } catch {
    throw new Refusal('invalid', 'La petición no es un JSON válido')
  }
}
