import type { Metadata } from 'next'
import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'

import { dayOf } from '@/domain/days'
import { ValuationPage } from '@/features/valuations/family/components/valuation-page'
import { findLinkedValuation } from '@/features/valuations/family/queries'
import { texts } from '@/features/valuations/family/texts'
import { currentRequest } from '@/platform/current-request'

/** The same for every link, because messaging apps fetch it for their preview. */
export const metadata: Metadata = {
  ...texts.link.preview,
  openGraph: texts.link.preview,
  robots: { index: false, follow: false },
  referrer: 'no-referrer',
}

export default async function Page({ params }: { params: Promise<{ token: string }> }): Promise<ReactNode> {
  const { token } = await params
  const now = new Date()
  const found = await findLinkedValuation(await currentRequest(), token, now)
  if (!found) notFound()
  return (
    <ValuationPage valuation={found.valuation} ownName={found.firstName} link={token} today={dayOf(now)} />
  )
}
