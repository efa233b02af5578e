import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'

import { isStaff } from '@/domain/account'
import { ACCOUNT_PATH, SECOND_STEP_PATH, SETUP_PASSWORD_PATH, SIGN_IN_PATH } from '@/features/accounts/paths'
import { AuthCard } from '@/features/accounts/site/auth-card'
import { SecondStepForms } from '@/features/accounts/site/second-step-forms'
import { secondStepTexts } from '@/features/accounts/texts/second-step'
import { keyOf, secondStepOf } from '@/features/accounts/use-cases/second-step'
import { currentRequest } from '@/platform/requests/current-request'
import { withParams } from '@/ui/search-params'

export const metadata: Metadata = { title: secondStepTexts.title, robots: { index: false } }

export default async function Page(): Promise<ReactNode> {
  const req = await currentRequest()
  const { user } = req
  if (!user) redirect(withParams(SIGN_IN_PATH, { next: SECOND_STEP_PATH }))
  if (!isStaff(user)) redirect(ACCOUNT_PATH)
  if (!user.hasPassword) redirect(SETUP_PASSWORD_PATH)

  const step = await secondStepOf(req, user.id)
  const state = user.secondStep ?? 'off'
  return (
    <AuthCard title={secondStepTexts.title} lead={secondStepTexts.states[state]}>
      <SecondStepForms
        email={user.email}
        state={state}
        codesLeft={step?.recoveryHashes.length ?? 0}
        unreadable={step !== undefined && keyOf(req, step) === null}
      />
    </AuthCard>
  )
}
