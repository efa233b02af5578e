import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'

import { localPath } from '@/domain/account'
import { AuthCard } from '@/features/accounts/components/auth-card'
import { SignInForm } from '@/features/accounts/components/sign-in-form'
import { ACCOUNT_PATH } from '@/features/accounts/paths'
import { texts } from '@/features/accounts/texts'
import { currentRequest } from '@/platform/current-request'
import type { SearchParams } from '@/ui/search-params'

export const metadata: Metadata = { title: texts.signIn.title, robots: { index: false } }

export default async function Page({
  searchParams,
}: {
  searchParams: Promise<SearchParams>
}): Promise<ReactNode> {
  const params = await searchParams
  // `redirect` is what Payload's admin calls it when a session ends.
  const next = localPath(params.next ?? params.redirect) ?? ACCOUNT_PATH
  if ((await currentRequest()).user) redirect(next)

  return (
    <AuthCard title={texts.signIn.title} lead={texts.signIn.lead}>
      <SignInForm next={next} />
    </AuthCard>
  )
}
