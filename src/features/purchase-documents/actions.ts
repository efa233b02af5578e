'use server'

import { refresh } from 'next/cache'
import { z } from 'zod'

import { nifSchema } from '@/domain/nif'
import type { Result } from '@/domain/result'
import { idSchema } from '@/domain/schemas'
import { requireSignedIn } from '@/platform/auth/guards'
import { attempt } from '@/platform/requests/attempt'
import { currentRequest } from '@/platform/requests/current-request'

import { saveOwnNif } from './complete-seller'
import { texts } from './texts'

export async function saveOwnNifAction(raw: unknown): Promise<Result<void>> {
  const req = await currentRequest()
  return attempt(req, texts.nif.broken, async () => {
    requireSignedIn(req)
    await saveOwnNif(req, z.object({ id: idSchema, nif: nifSchema }).parse(raw))
    refresh()
  })
}
