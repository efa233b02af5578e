import type { ReactNode } from 'react'

import { dayOf } from '@/domain/days'
import { pathIn } from '@/domain/locale'
import { closuresToAnnounce } from '@/domain/opening/calendar'
import { langOf } from '@/domain/translation'

import { orElse, readPages, readShopOrBare } from '../../queries/content'
import { siteTexts } from '../../texts/texts'
import { currentLocale } from '../current-locale'
import { closureLine } from '../opening-lines'
import { CookieBanner } from './cookie-banner'
import { Footer } from './footer'
import { Header } from './header'

/**
 * What surrounds every page outside the back office. It is the same for everyone, so it can be cached.
 * Links are plain anchors: a page is one small cached request, and Next's router would keep old ones.
 */
export async function SiteFrame({
  address,
  children,
}: {
  address: string
  children: ReactNode
}): Promise<ReactNode> {
  const locale = await currentLocale()
  const texts = siteTexts[locale]
  const [shop, pages] = await Promise.all([readShopOrBare(locale), orElse(readPages(locale), null)])
  const closures = closuresToAnnounce(shop, dayOf(new Date()))

  return (
    <div className="flex min-h-dvh flex-col">
      <a href="#contenido" className="button fixed top-2 left-2 z-50 not-focus:-translate-y-20">
        {texts.frame.skip}
      </a>
      <CookieBanner words={texts.cookies} policy={pathIn(locale, '/legal/cookies')} />
      <Header shop={shop} address={address} />
      <main id="contenido" className="grow">
        {closures.map((closure, index) => (
          <p key={index} className="bg-honey-soft px-5 py-2.5 text-center font-medium">
            {closureLine(closure, locale)} <span lang={langOf(closure, 'reason')}>{closure.reason}</span>
          </p>
        ))}
        {children}
      </main>
      <Footer shop={shop} home={pages?.home} />
    </div>
  )
}
