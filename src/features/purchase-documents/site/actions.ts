'use server'

import { z } from 'zod'

import { nifSchema } from '@/domain/nif'
import type { Result } from '@/domain/result'
import { idSchema } from '@/domain/schemas'
import { requireSignedIn } from '@/platform/auth/guards'
import { refreshAfterEdit } from '@/platform/requests/refresh'
import { runAction } from '@/platform/requests/run-action'

import { documentTexts } from '../texts/texts'
import { saveOwnNif } from '../use-cases/complete-seller'

const nifRequest = z.object({
  id: idSchema,
  nif: nifSchema.optional(),
  seen: z.object({ nif: z.string().optional() }).optional(),
})

export async function saveOwnNifAction(raw: unknown): Promise<Result<void>> {
  return refreshAfterEdit(
    await runAction(
      (locale) => documentTexts[locale].nif.broken,
      (req) => {
        requireSignedIn(req)
        return saveOwnNif(req, nifRequest.parse(raw))
      },
    ),
  )
}
