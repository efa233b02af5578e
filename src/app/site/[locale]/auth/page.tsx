import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'

import { onwardPath } from '@/features/accounts/paths'
import { AuthCard } from '@/features/accounts/site/auth-card'
import { AuthTabs, type AuthView } from '@/features/accounts/site/auth-tabs'
import { formTexts } from '@/features/accounts/texts/forms'
import { accountTexts } from '@/features/accounts/texts/texts'
import { currentLocale } from '@/features/website/site/current-locale'
import { SiteLink } from '@/features/website/site/site-link'
import { requireCheckedSession } from '@/platform/auth/guards'
import { currentRequest } from '@/platform/requests/current-request'
import type { SearchParams } from '@/ui/search-params'

export async function generateMetadata(): Promise<Metadata> {
  return { title: formTexts[await currentLocale()].signIn.title, robots: { index: false } }
}

const VIEWS = new Map<unknown, AuthView>([
  ['registro', 'register'],
  ['recuperar', 'recovery'],
])

export default async function Page({
  searchParams,
}: {
  searchParams: Promise<SearchParams>
}): Promise<ReactNode> {
  const locale = await currentLocale()
  const params = await searchParams
  // `redirect` is what Payload's admin calls it when a session ends.
  const next = onwardPath(locale, params.next ?? params.redirect)
  const req = await currentRequest()
  if (req.user) redirect(next)
  requireCheckedSession(req)

  const { lead, privacyNote } = accountTexts[locale].signIn
  return (
    <AuthCard title={formTexts[locale].signIn.title} lead={lead}>
      <AuthTabs next={next} initial={VIEWS.get(params.vista) ?? 'login'} />
      <p className="text-ink-soft text-center text-sm">
        {privacyNote.before}
        <SiteLink href="/legal/privacidad" target="_blank" className="link">
          {privacyNote.link}
        </SiteLink>
        {privacyNote.after}
      </p>
    </AuthCard>
  )
}
