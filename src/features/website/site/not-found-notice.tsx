import type { ReactNode } from 'react'

import { NoticePage } from '@/ui/site/notice-page'

import { siteTexts } from '../texts/texts'
import { useTexts } from './current-locale'
import { SiteLink } from './site-link'

export function NotFoundNotice(): ReactNode {
  const texts = useTexts(siteTexts)
  return (
    <NoticePage {...texts.notFound}>
      <SiteLink href="/" className="button">
        {texts.go.home}
      </SiteLink>
      <SiteLink href="/novedades" className="button button--quiet">
        {texts.go.arrivals}
      </SiteLink>
      <SiteLink href="/contacto" className="button button--quiet">
        {texts.go.contact}
      </SiteLink>
    </NoticePage>
  )
}
