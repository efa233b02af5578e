import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'

import { isStaff, passwordMinimum } from '@/domain/account'
import { AuthCard } from '@/features/accounts/components/auth-card'
import { SetPasswordForm } from '@/features/accounts/components/link-forms'
import { SIGN_IN_PATH } from '@/features/accounts/paths'
import { texts } from '@/features/accounts/texts'
import { currentRequest } from '@/platform/current-request'

export const metadata: Metadata = { title: texts.setPassword.title, robots: { index: false } }

export default async function Page(): Promise<ReactNode> {
  const { user } = await currentRequest()
  if (!user) redirect(SIGN_IN_PATH)

  return (
    <AuthCard title={texts.setPassword.title}>
      <SetPasswordForm email={user.email} minimum={passwordMinimum(isStaff(user) ? 'staff' : 'first')} />
    </AuthCard>
  )
}
