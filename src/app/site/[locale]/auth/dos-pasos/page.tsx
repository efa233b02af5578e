import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'

import { isStaff } from '@/domain/account'
import { pathIn } from '@/domain/locale'
import { ACCOUNT_PATH, SECOND_STEP_PATH, SETUP_PASSWORD_PATH, signInPath } from '@/features/accounts/paths'
import { AuthCard } from '@/features/accounts/site/auth-card'
import { SecondStepForms } from '@/features/accounts/site/second-step-forms'
import { secondStepTexts } from '@/features/accounts/texts/second-step'
import { keyOf, secondStepOf } from '@/features/accounts/use-cases/second-step'
import { currentLocale } from '@/features/website/site/current-locale'
import { currentRequest } from '@/platform/requests/current-request'

export async function generateMetadata(): Promise<Metadata> {
  return { title: secondStepTexts[await currentLocale()].title, robots: { index: false } }
}

export default async function Page(): Promise<ReactNode> {
  const locale = await currentLocale()
  const req = await currentRequest()
  const { user } = req
  if (!user) redirect(signInPath(locale, SECOND_STEP_PATH))
  if (!isStaff(user)) redirect(pathIn(locale, ACCOUNT_PATH))
  if (!user.hasPassword) redirect(pathIn(locale, SETUP_PASSWORD_PATH))

  const step = await secondStepOf(req, user.id)
  const state = user.secondStep ?? 'off'
  const words = secondStepTexts[locale]
  return (
    <AuthCard title={words.title} lead={words.states[state]}>
      <SecondStepForms
        words={words.forms}
        email={user.email}
        state={state}
        codesLeft={words.codesLeft({ count: step?.recoveryHashes.length ?? 0 })}
        unreadable={step !== undefined && keyOf(req, step) === null}
      />
    </AuthCard>
  )
}
