import './styles.css'

import type { ReactNode } from 'react'

import type { ScreenProps } from '@/shop/feature'

import { GUIDE_PAGES } from '../paths'
import { guideHtml } from '../queries/guide-html'

export async function GuideScreen({ searchParams }: ScreenProps): Promise<ReactNode> {
  const page = GUIDE_PAGES.find((name) => name === searchParams.pagina) ?? 'guia'
  // Our own docs: nobody's text is in them.
  return <article className="guide" dangerouslySetInnerHTML={{ __html: await guideHtml(page) }} />
}
