import type { Metadata } from 'next'
import Link from 'next/link'
import type { ReactNode } from 'react'

import { AuthCard } from '@/features/accounts/components/auth-card'
import { FirstAdminForm, RedeemLinkForm } from '@/features/accounts/components/link-forms'
import { texts } from '@/features/accounts/texts'
import { findLink } from '@/features/accounts/use-cases/links'
import { currentRequest } from '@/platform/current-request'
import { firstValue, type SearchParams } from '@/ui/search-params'

export const metadata: Metadata = { title: texts.signIn.title, robots: { index: false } }

export default async function Page({
  searchParams,
}: {
  searchParams: Promise<SearchParams>
}): Promise<ReactNode> {
  const code = firstValue((await searchParams).code)
  const link = await findLink(await currentRequest(), code, new Date())

  if (!link) {
    return (
      <AuthCard title={texts.link.failed}>
        <h2 className="text-2xl">{texts.link.invalid}</h2>
        <p className="text-ink-soft">{texts.link.askAgain}</p>
        <Link href="/" className="button">
          {texts.link.home}
        </Link>
      </AuthCard>
    )
  }
  return link.kind === 'first_admin' ? (
    <AuthCard title={texts.firstAdmin.title} lead={texts.firstAdmin.lead}>
      <FirstAdminForm code={code} />
    </AuthCard>
  ) : (
    <AuthCard title={texts.link.title} lead={texts.link.lead}>
      <RedeemLinkForm code={code} />
    </AuthCard>
  )
}
