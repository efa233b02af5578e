import type { Metadata } from 'next'
import { cache, type ReactNode } from 'react'

import { orElse } from '../queries/content'
import { texts } from '../texts/es'
import { askedLocale, currentLocale } from './current-locale'
import { BrokenNotice, NotFoundNotice } from './notices'
import { type Description, metadataOf } from './seo'

/** Reads all that a page needs before anything is drawn. Null means that there is no such page. */
export type PageLoader<Params = unknown> = (
  params: Params,
) => Promise<{ description: Description; content: ReactNode } | null>

interface Route<Params> {
  Page: (props: { params: Promise<Params> }) => Promise<ReactNode>
  generateMetadata: (props: { params: Promise<Params> }) => Promise<Metadata>
}

/**
 * The page cache turns this into the response's status. Left to Next, a cached route that throws
 * answers in English, and one that calls `notFound()` is blank without JavaScript.
 */
function ResponseStatus({ code }: { code: 404 | 503 }): ReactNode {
  return <meta name="response-status" content={String(code)} />
}

/** A public route: its page and its metadata from one load, with the not-found and failure cases. */
export function publicPage<Params>(load: PageLoader<Params>, whenBroken = texts.broken.title): Route<Params> {
  const loadOnce = cache(async (params: string) => {
    if ((await currentLocale()) !== (await askedLocale())) return null
    return orElse<Awaited<ReturnType<typeof load>> | 'broken'>(load(JSON.parse(params) as Params), 'broken')
  })

  return {
    async Page({ params }) {
      const page = await loadOnce(JSON.stringify(await params))
      if (page && page !== 'broken') return page.content
      return (
        <>
          <ResponseStatus code={page ? 503 : 404} />
          {page ? <BrokenNotice title={whenBroken} /> : <NotFoundNotice />}
        </>
      )
    },
    async generateMetadata({ params }) {
      const page = await loadOnce(JSON.stringify(await params))
      if (page === 'broken') return { title: whenBroken }
      return page ? metadataOf(page.description) : { title: texts.notFound.title, robots: { index: false } }
    },
  }
}
