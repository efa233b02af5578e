import type { ReactNode } from 'react'

import { type Locale, pathIn } from '@/domain/locale'
import { NoticePage } from '@/ui/site/notice-page'

import { brokenTexts } from '../texts/broken'

export function BrokenNotice({ locale, title }: { locale: Locale; title?: string }): ReactNode {
  const words = brokenTexts[locale]
  return (
    <NoticePage title={title ?? words.title} text={words.text}>
      <a href="" className="button">
        {words.retry}
      </a>
      <a href={pathIn(locale, '/')} className="button button--quiet">
        {words.home}
      </a>
    </NoticePage>
  )
}
