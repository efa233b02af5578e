import type { ReactNode } from 'react'

import { NoticePage } from '@/ui/site/notice-page'

import { texts } from '../texts/es'

export function NotFoundNotice(): ReactNode {
  return (
    <NoticePage {...texts.notFound}>
      <a href="/" className="button">
        {texts.go.home}
      </a>
      <a href="/novedades" className="button button--quiet">
        {texts.go.arrivals}
      </a>
      <a href="/contacto" className="button button--quiet">
        {texts.go.contact}
      </a>
    </NoticePage>
  )
}

export function BrokenNotice({ title = texts.broken.title }: { title?: string }): ReactNode {
  return (
    <NoticePage title={title} text={texts.broken.text}>
      <a href="" className="button">
        {texts.broken.retry}
      </a>
      <a href="/" className="button button--quiet">
        {texts.go.home}
      </a>
    </NoticePage>
  )
}
