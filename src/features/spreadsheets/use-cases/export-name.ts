import type { PayloadRequest } from 'payload'

import { isOnTrial } from '@/shop/trial'

/** A file outlives the trial that it was made in, so its name must say what it holds. */
export async function exportName(req: PayloadRequest, name: string): Promise<string> {
  return (await isOnTrial(req)) ? `practica-${name}` : name
}
