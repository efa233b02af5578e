import type { Metadata } from 'next'
import Link from 'next/link'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'

import { isStaff } from '@/domain/account'
import { sectionPath } from '@/features/account-area/sections'
import { SIGN_IN_PATH } from '@/features/accounts/paths'
import { AuthCard } from '@/features/accounts/site/auth-card'
import { SetPasswordForm } from '@/features/accounts/site/link-forms'
import { PendingEmailWarning } from '@/features/accounts/site/pending-email'
import { texts } from '@/features/accounts/texts/es'
import { pendingEmailOf } from '@/features/accounts/use-cases/links'
import { maySetPassword } from '@/features/accounts/use-cases/set-password'
import { requireSignedIn } from '@/platform/auth/guards'
import { currentRequest } from '@/platform/requests/current-request'

export const metadata: Metadata = { title: texts.setPassword.title, robots: { index: false } }

export default async function Page(): Promise<ReactNode> {
  const req = await currentRequest()
  if (!req.user) redirect(SIGN_IN_PATH)
  const user = requireSignedIn(req)
  if (!maySetPassword(user, user._sid, new Date())) redirect(sectionPath('password'))

  return (
    <AuthCard title={texts.setPassword.title}>
      <PendingEmailWarning email={await pendingEmailOf(req, user.id, new Date())} />
      <SetPasswordForm email={user.email} kind={isStaff(user) ? 'staff' : 'first'} />
      <Link
        href="/contacto"
        prefetch={false}
        className="link flex min-h-11 items-center justify-self-center text-sm"
      >
        {texts.setPassword.help}
      </Link>
    </AuthCard>
  )
}
