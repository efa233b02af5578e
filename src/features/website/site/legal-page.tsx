import { RichText } from '@payloadcms/richtext-lexical/react'
import type { ReactNode } from 'react'

import { dayOf } from '@/domain/days'
import { fillBlanks, mapLinks, withWholeLinks } from '@/domain/legal'
import { type Locale, pathIn } from '@/domain/locale'
import { langOf, spanishOf } from '@/domain/translation'
import type { LegalText, Shop } from '@/payload-types'
import { environment } from '@/platform/settings/environment'

import { ALERTS_PRIVACY } from '../texts/legal'
import { siteTexts } from '../texts/texts'
import { useLocale } from './current-locale'
import { ACCOUNT_LINK, LEGAL_LINKS, PUBLIC_LINKS } from './navigation'
import { SiteLink } from './site-link'

/** A shop's stored policy is its own and is never rewritten, but it may be older than «Avísame», whose form links to it. */
function AlertsAddendum({ text }: { text: LegalText }): ReactNode {
  if (text.slug !== 'privacidad' || JSON.stringify(spanishOf(text, 'body')).includes(ALERTS_PRIVACY.name))
    return null
  return (
    <section lang="es" className="prose mt-4">
      <h2>{ALERTS_PRIVACY.title}</h2>
      {ALERTS_PRIVACY.paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </section>
  )
}

/** Our own pages keep the reader's language. */
function addressFor(url: string, locale: Locale): string {
  const [path] = url.split(/[?#]/)
  const isOurs = [...PUBLIC_LINKS, ACCOUNT_LINK].some(({ href }) => href === path)
  return isOurs ? pathIn(locale, url) : url
}

export function LegalPage({ text, shop }: { text: LegalText; shop: Shop }): ReactNode {
  const locale = useLocale()
  const texts = siteTexts[locale]
  const linked = mapLinks(withWholeLinks(text.body.root), (url) => addressFor(url, locale))
  const root = fillBlanks(linked, {
    nombre: shop.name,
    titular: shop.legalName,
    nif: shop.taxId,
    registro: shop.registry,
    direccion: shop.address,
    email: shop.email,
    telefono: shop.phone,
    web: new URL(environment().siteUrl).host,
  })

  return (
    <div className="page grid gap-10 pt-10 pb-20 lg:grid-cols-[minmax(0,44rem)_auto] lg:justify-between">
      <article className="min-w-0">
        <h1 lang={langOf(text, 'title')} className="text-4xl sm:text-5xl">
          {text.title}
        </h1>
        <p className="text-ink-soft mt-3 mb-8">
          {texts.legal.updated({ day: dayOf(new Date(text.updatedAt)) })}
          {langOf(text, 'body') && <span className="block">{texts.legal.onlySpanish}</span>}
        </p>
        <div lang={langOf(text, 'body')}>
          <RichText data={{ root }} className="prose" />
        </div>
        <AlertsAddendum text={text} />
      </article>
      <nav
        aria-label={texts.legal.others}
        className="flex flex-wrap gap-2 self-start lg:sticky lg:top-28 lg:flex-col"
      >
        {LEGAL_LINKS.map(({ href, name }) => (
          <SiteLink
            key={href}
            href={href}
            className="pill"
            aria-current={href === `/legal/${text.slug}` ? 'page' : undefined}
          >
            {texts.nav[name]}
          </SiteLink>
        ))}
      </nav>
    </div>
  )
}
