'use server'

// Each acts only on the caller's own account, and takes no id.
import { refresh } from 'next/cache'
import { headers } from 'next/headers'
import { redirect, RedirectType } from 'next/navigation'
import { z } from 'zod'

import { pathIn } from '@/domain/locale'
import type { Result } from '@/domain/result'
import { saying, type Translated } from '@/domain/wording'
import { forgetSession, leaveNotice } from '@/features/accounts/site/cookies'
import { requireSignedIn } from '@/platform/auth/guards'
import { localeOf } from '@/platform/requests/address'
import { runAction } from '@/platform/requests/run-action'

import { refusal } from '../refusals'
import { privacyTexts } from '../texts/texts'
import { askForOwnErasure, withdrawOwnErasure } from '../use-cases/ask-for-erasure'

const broken: Translated = (locale) => privacyTexts[locale].erasure.broken

const erasureRequest = z.object({
  password: z
    .string()
    .max(1000, saying(refusal('wrong_password').wording))
    .default(''),
})

/** It answers only when the erasure has to wait, or is refused: otherwise there is no account to go back to. */
export async function askForOwnErasureAction(raw: unknown): Promise<Result<unknown>> {
  const result = await runAction(broken, (req) => {
    requireSignedIn(req)
    return askForOwnErasure(req, erasureRequest.parse(raw).password, new Date())
  })
  if (!result.ok) return result
  if (result.value === 'waiting') {
    refresh()
    return result
  }
  await forgetSession()
  const locale = localeOf({ headers: await headers() })
  await leaveNotice(privacyTexts[locale].erasure.done)
  redirect(pathIn(locale, '/'), RedirectType.replace)
}

export async function withdrawOwnErasureAction(): Promise<Result<void>> {
  return runAction(broken, async (req) => {
    await withdrawOwnErasure(req)
    refresh()
  })
}
