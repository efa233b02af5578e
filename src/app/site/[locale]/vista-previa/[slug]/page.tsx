import { can } from '@access/permissions'
import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'

import { readShop } from '@/features/website/queries/content'
import { readLegalText } from '@/features/website/queries/legal-texts'
import { currentLocale } from '@/features/website/site/current-locale'
import { LegalPage } from '@/features/website/site/legal-page'
import { siteTexts } from '@/features/website/texts/texts'
import { currentRequest } from '@/platform/requests/current-request'

export default async function Page({ params }: { params: Promise<{ slug: string }> }): Promise<ReactNode> {
  const { user, payload } = await currentRequest()
  const locale = await currentLocale()
  const text = can(user, 'configure') && (await readLegalText(payload, (await params).slug, 'newest', locale))
  if (!text) notFound()

  return (
    <>
      <p className="bg-terra-deep px-5 py-2.5 text-center font-medium text-white">
        {siteTexts[locale].preview}
      </p>
      <LegalPage text={text} shop={await readShop()} />
    </>
  )
}
