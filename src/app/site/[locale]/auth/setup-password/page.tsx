import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'

import { isStaff } from '@/domain/account'
import { pathIn } from '@/domain/locale'
import { sectionPath } from '@/features/account-area/sections'
import { signInPath } from '@/features/accounts/paths'
import { AuthCard } from '@/features/accounts/site/auth-card'
import { SetPasswordForm } from '@/features/accounts/site/link-forms'
import { PendingEmailWarning } from '@/features/accounts/site/pending-email'
import { accountTexts } from '@/features/accounts/texts/texts'
import { pendingEmailOf } from '@/features/accounts/use-cases/links'
import { maySetPassword } from '@/features/accounts/use-cases/set-password'
import { currentLocale } from '@/features/website/site/current-locale'
import { SiteLink } from '@/features/website/site/site-link'
import { requireSignedIn } from '@/platform/auth/guards'
import { currentRequest } from '@/platform/requests/current-request'

export async function generateMetadata(): Promise<Metadata> {
  return { title: accountTexts[await currentLocale()].setPassword.title, robots: { index: false } }
}

export default async function Page(): Promise<ReactNode> {
  const locale = await currentLocale()
  const req = await currentRequest()
  if (!req.user) redirect(signInPath(locale))
  const user = requireSignedIn(req)
  if (!maySetPassword(user, user._sid, new Date())) redirect(pathIn(locale, sectionPath('password')))

  const words = accountTexts[locale].setPassword
  return (
    <AuthCard title={words.title}>
      <PendingEmailWarning email={await pendingEmailOf(req, user.id, new Date())} />
      <SetPasswordForm email={user.email} kind={isStaff(user) ? 'staff' : 'first'} />
      <SiteLink href="/contacto" className="link flex min-h-11 items-center justify-self-center text-sm">
        {words.help}
      </SiteLink>
    </AuthCard>
  )
}
