import type { Metadata } from 'next'
import { notFound, redirect } from 'next/navigation'
import type { ReactNode } from 'react'

import { dayOf } from '@/domain/days'
import { pathIn } from '@/domain/locale'
import { familyValuationPath } from '@/features/offers/paths'
import { findLinkedValuation, findOwnValuation } from '@/features/offers/queries/own-valuations'
import { ValuationPage } from '@/features/offers/site/valuation-page'
import { offerTexts } from '@/features/offers/texts/texts'
import { currentLocale } from '@/features/website/site/current-locale'
import { currentRequest } from '@/platform/requests/current-request'

/** The same for every link, because messaging apps fetch it for their preview. */
export async function generateMetadata(): Promise<Metadata> {
  const { preview } = offerTexts[await currentLocale()].link
  return { ...preview, openGraph: preview, robots: { index: false, follow: false }, referrer: 'no-referrer' }
}

export default async function Page({ params }: { params: Promise<{ token: string }> }): Promise<ReactNode> {
  const { token } = await params
  const now = new Date()
  const req = await currentRequest()
  const found = await findLinkedValuation(req, token, now)
  if (!found) notFound()
  // Signed in, its owner gets their own page, where an IBAN is shown whole and remembered.
  const { id } = found.valuation
  if (await findOwnValuation(req, id, now)) redirect(pathIn(await currentLocale(), familyValuationPath(id)))
  return (
    <ValuationPage valuation={found.valuation} ownName={found.firstName} link={token} today={dayOf(now)} />
  )
}
