import type { Metadata } from 'next'
import type { ReactNode } from 'react'

import { FailedLinkCard, LinkCard } from '@/features/accounts/site/link-card'
import { formTexts } from '@/features/accounts/texts/forms'
import { currentLocale } from '@/features/website/site/current-locale'
import { currentRequest } from '@/platform/requests/current-request'
import { firstValue, type SearchParams } from '@/ui/search-params'

export async function generateMetadata(): Promise<Metadata> {
  const { title } = formTexts[await currentLocale()].signIn
  return { title, robots: { index: false }, referrer: 'strict-origin' }
}

export default async function Page({
  searchParams,
}: {
  searchParams: Promise<SearchParams>
}): Promise<ReactNode> {
  const { code, error, error_description } = await searchParams
  // The address's own wording is not shown: anyone could put a message in the shop's mouth that way.
  if (error ?? error_description) return <FailedLinkCard reason="authError" />
  return <LinkCard req={await currentRequest()} code={firstValue(code)} />
}
