import type { ReactNode } from 'react'

import { familyListPath } from '@/features/offers/paths'
import { texts } from '@/features/offers/texts/es'
import { NoticePage } from '@/ui/site/notice-page'

export default function NotFound(): ReactNode {
  return (
    <NoticePage title={texts.link.goneTitle} text={texts.link.gone}>
      <a href="/contacto" className="button">
        {texts.link.contact}
      </a>
      <a href={familyListPath()} className="button button--quiet">
        {texts.link.account}
      </a>
    </NoticePage>
  )
}
