import type { ReactNode } from 'react'

import { familyListPath } from '@/features/offers/paths'
import { offerTexts } from '@/features/offers/texts/texts'
import { useTexts } from '@/features/website/site/current-locale'
import { SiteLink } from '@/features/website/site/site-link'
import { NoticePage } from '@/ui/site/notice-page'

export default function NotFound(): ReactNode {
  const texts = useTexts(offerTexts)
  return (
    <NoticePage title={texts.link.goneTitle} text={texts.link.gone}>
      <SiteLink href="/contacto" className="button">
        {texts.link.contact}
      </SiteLink>
      <SiteLink href={familyListPath()} className="button button--quiet">
        {texts.link.account}
      </SiteLink>
    </NoticePage>
  )
}
