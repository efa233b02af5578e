import type { Metadata } from 'next'
import { cache, type ReactNode } from 'react'

import type { Locale, Localized } from '@/domain/locale'
import { setResponseStatus } from '@/platform/http/response-status'

import { orElse } from '../queries/content'
import { brokenTexts } from '../texts/broken'
import { siteTexts } from '../texts/texts'
import { BrokenNotice } from './broken-notice'
import { currentLocale, isLocaleOff } from './current-locale'
import { SiteFrame } from './frame/site-frame'
import { NotFoundNotice } from './not-found-notice'
import { type Description, metadataOf } from './seo'

interface Loaded {
  description: Description
  content: ReactNode
  /** Where the other language's link leads, if that has more in it than the canonical path. */
  address?: string
}

/** Reads all that a page needs before anything is drawn. Null means that there is no such page. */
export type PageLoader<Params = unknown> = (locale: Locale, params: Params) => Promise<Loaded | null>

interface Route<Params> {
  Page: (props: { params: Promise<Params> }) => Promise<ReactNode>
  generateMetadata: (props: { params: Promise<Params> }) => Promise<Metadata>
}

/**
 * The response's status, also as a tag for the page cache. Left to Next, a cached route that throws
 * answers in English, and one that calls `notFound()` is blank without JavaScript.
 */
function ResponseStatus({ code }: { code: 404 | 503 }): ReactNode {
  setResponseStatus(code)
  return <meta name="response-status" content={String(code)} />
}

/** A public route: its framed page and its metadata from one load, with the not-found and failure cases. */
export function publicPage<Params>(
  load: PageLoader<Params>,
  titles?: Localized<{ broken: string }>,
): Route<Params> {
  const loadOnce = cache(async (params: string) => {
    if (await isLocaleOff()) return null
    const locale = await currentLocale()
    return orElse<Loaded | null | 'broken'>(load(locale, JSON.parse(params) as Params), 'broken')
  })

  return {
    async Page({ params }) {
      const [page, locale] = await Promise.all([loadOnce(JSON.stringify(await params)), currentLocale()])
      if (page && page !== 'broken')
        return <SiteFrame address={page.address ?? page.description.path}>{page.content}</SiteFrame>
      return (
        <SiteFrame address="/">
          <ResponseStatus code={page ? 503 : 404} />
          {page ? <BrokenNotice locale={locale} title={titles?.[locale].broken} /> : <NotFoundNotice />}
        </SiteFrame>
      )
    },
    async generateMetadata({ params }) {
      const [page, locale] = await Promise.all([loadOnce(JSON.stringify(await params)), currentLocale()])
      if (page === 'broken') return { title: titles?.[locale].broken ?? brokenTexts[locale].title }
      if (page) return metadataOf(page.description, locale)
      return { title: siteTexts[locale].notFound.title, robots: { index: false } }
    },
  }
}
