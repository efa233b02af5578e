import type { Metadata } from 'next'
import Link from 'next/link'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'

import { localPath } from '@/domain/account'
import { ACCOUNT_PATH } from '@/features/accounts/paths'
import { AuthCard } from '@/features/accounts/site/auth-card'
import { AuthTabs, type AuthView } from '@/features/accounts/site/auth-tabs'
import { texts } from '@/features/accounts/texts/es'
import { currentRequest } from '@/platform/requests/current-request'
import type { SearchParams } from '@/ui/search-params'

export const metadata: Metadata = { title: texts.signIn.title, robots: { index: false } }

const VIEWS = new Map<unknown, AuthView>([
  ['registro', 'register'],
  ['recuperar', 'recovery'],
])

export default async function Page({
  searchParams,
}: {
  searchParams: Promise<SearchParams>
}): Promise<ReactNode> {
  const params = await searchParams
  // `redirect` is what Payload's admin calls it when a session ends.
  const next = localPath(params.next ?? params.redirect) ?? ACCOUNT_PATH
  if ((await currentRequest()).user) redirect(next)

  const { title, lead, privacyNote, privacyLink } = texts.signIn
  return (
    <AuthCard title={title} lead={lead}>
      <AuthTabs next={next} initial={VIEWS.get(params.vista) ?? 'login'} />
      <p className="text-ink-soft text-center text-sm">
        {privacyNote}{' '}
        <Link href="/legal/privacidad" prefetch={false} className="link">
          {privacyLink}
        </Link>
        .
      </p>
    </AuthCard>
  )
}
