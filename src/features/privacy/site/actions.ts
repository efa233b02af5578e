'use server'

// Each acts only on the caller's own account, and takes no id.
import { refresh } from 'next/cache'
import { redirect, RedirectType } from 'next/navigation'
import { z } from 'zod'

import type { Result } from '@/domain/result'
import { forgetSession, leaveNotice } from '@/features/accounts/site/cookies'
import { requireSignedIn } from '@/platform/auth/guards'
import { runAction } from '@/platform/requests/run-action'

import { texts } from '../texts/es'
import { askForOwnErasure, withdrawOwnErasure } from '../use-cases/ask-for-erasure'

const erasureRequest = z.object({
  password: z.string().max(1000, 'La contraseña no es correcta').default(''),
})

/** It answers only when the erasure has to wait, or is refused: otherwise there is no account to go back to. */
export async function askForOwnErasureAction(raw: unknown): Promise<Result<unknown>> {
  const result = await runAction(texts.erasure.broken, (req) => {
    requireSignedIn(req)
    return askForOwnErasure(req, erasureRequest.parse(raw).password, new Date())
  })
  if (!result.ok) return result
  if (result.value === 'waiting') {
    refresh()
    return result
  }
  await forgetSession()
  await leaveNotice(texts.erasure.done)
  redirect('/', RedirectType.replace)
}

export async function withdrawOwnErasureAction(): Promise<Result<void>> {
  return runAction(texts.erasure.broken, async (req) => {
    await withdrawOwnErasure(req)
    refresh()
  })
}
