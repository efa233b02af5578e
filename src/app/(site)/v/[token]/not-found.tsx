import type { ReactNode } from 'react'

import { texts } from '@/features/valuations/family/texts'
import { NoticePage } from '@/ui/site/notice-page'

export default function NotFound(): ReactNode {
  return (
    <NoticePage title={texts.link.goneTitle} text={texts.link.gone}>
      <a href="/contacto" className="button">
        {texts.link.contact}
      </a>
    </NoticePage>
  )
}
