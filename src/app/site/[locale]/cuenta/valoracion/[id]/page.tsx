import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'

import { fullName } from '@/domain/account'
import { dayOf } from '@/domain/days'
import { parseId } from '@/domain/schemas'
import { ACCOUNT_PATH } from '@/features/accounts/paths'
import { familyListPath, familyValuationPath } from '@/features/offers/paths'
import { findOwnValuation } from '@/features/offers/queries/own-valuations'
import { ValuationPage } from '@/features/offers/site/valuation-page'
import { texts } from '@/features/offers/texts/es'
import { attempt } from '@/platform/requests/attempt'
import { currentRequest } from '@/platform/requests/current-request'
import { withParams } from '@/ui/search-params'

export const metadata: Metadata = { title: 'Tu valoración', robots: { index: false } }

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const req = await currentRequest()
  const id = parseId((await params).id)
  if (!req.user) redirect(withParams(ACCOUNT_PATH, { next: id && familyValuationPath(id) }))
  if (id === null) redirect(familyListPath({ aviso: 'no-encontrada' }))

  const found = await attempt(req, texts.list.detailBroken, () => findOwnValuation(req, id))
  if (!found.ok) redirect(familyListPath({ aviso: 'error' }))
  if (!found.value) redirect(familyListPath({ aviso: 'no-encontrada' }))
  return <ValuationPage valuation={found.value} ownName={fullName(req.user)} today={dayOf(new Date())} />
}
