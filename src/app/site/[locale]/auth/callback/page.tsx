import type { Metadata } from 'next'
import type { ReactNode } from 'react'

import { FailedLinkCard, LinkCard } from '@/features/accounts/site/link-card'
import { texts } from '@/features/accounts/texts/es'
import { currentRequest } from '@/platform/requests/current-request'
import { firstValue, type SearchParams } from '@/ui/search-params'

export const metadata: Metadata = {
  title: texts.signIn.title,
  robots: { index: false },
  referrer: 'strict-origin',
}

export default async function Page({
  searchParams,
}: {
  searchParams: Promise<SearchParams>
}): Promise<ReactNode> {
  const { code, error, error_description } = await searchParams
  // The address's own wording is not shown: anyone could put a message in the shop's mouth that way.
  if (error ?? error_description) return <FailedLinkCard reason={texts.link.authError} />
  return <LinkCard req={await currentRequest()} code={firstValue(code)} />
}
