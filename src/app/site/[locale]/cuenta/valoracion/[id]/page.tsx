import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'

import { fullName } from '@/domain/account'
import { dayOf } from '@/domain/days'
import { pathIn } from '@/domain/locale'
import { parseId } from '@/domain/schemas'
import { ACCOUNT_PATH } from '@/features/accounts/paths'
import { familyListPath, familyValuationPath } from '@/features/offers/paths'
import { findOwnValuation } from '@/features/offers/queries/own-valuations'
import { ValuationPage } from '@/features/offers/site/valuation-page'
import { offerTexts } from '@/features/offers/texts/texts'
import { currentLocale } from '@/features/website/site/current-locale'
import { attempt } from '@/platform/requests/attempt'
import { currentRequest } from '@/platform/requests/current-request'
import { withParams } from '@/ui/search-params'

export async function generateMetadata(): Promise<Metadata> {
  return { title: offerTexts[await currentLocale()].link.preview.title, robots: { index: false } }
}

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const locale = await currentLocale()
  const req = await currentRequest()
  const id = parseId((await params).id)
  if (!req.user) redirect(pathIn(locale, withParams(ACCOUNT_PATH, { next: id && familyValuationPath(id) })))
  if (id === null) redirect(pathIn(locale, familyListPath({ aviso: 'no-encontrada' })))

  const found = await attempt(req, offerTexts[locale].list.detailBroken, () => findOwnValuation(req, id))
  if (!found.ok) redirect(pathIn(locale, familyListPath({ aviso: 'error' })))
  if (!found.value) redirect(pathIn(locale, familyListPath({ aviso: 'no-encontrada' })))
  return <ValuationPage valuation={found.value} ownName={fullName(req.user)} today={dayOf(new Date())} />
}
