import type { ReactNode } from 'react'

import { dayOf } from '@/domain/days'
import { closuresToAnnounce } from '@/domain/opening/calendar'

import { orElse, readPages, readShopOrBare } from '../../queries/content'
import { texts } from '../../texts/es'
import { closureText } from '../../texts/opening'
import { CookieBanner } from './cookie-banner'
import { Footer } from './footer'
import { Header } from './header'

/**
 * What surrounds every page outside the back office. It is the same for everyone, so it can be cached.
 * Links are plain anchors: a page is one small cached request, and Next's router would keep old ones.
 */
export async function SiteFrame({ children }: { children: ReactNode }): Promise<ReactNode> {
  const [shop, pages] = await Promise.all([readShopOrBare(), orElse(readPages(), null)])
  const closures = closuresToAnnounce(shop, dayOf(new Date()))

  return (
    <div className="flex min-h-dvh flex-col">
      <a href="#contenido" className="button fixed top-2 left-2 z-50 not-focus:-translate-y-20">
        {texts.frame.skip}
      </a>
      <CookieBanner words={texts.cookies} />
      <Header shop={shop} />
      <main id="contenido" className="grow">
        {closures.map((closure, index) => (
          <p key={index} className="bg-honey-soft px-5 py-2.5 text-center font-medium">
            {closureText(closure)}
          </p>
        ))}
        {children}
      </main>
      <Footer shop={shop} about={pages?.home.about} />
    </div>
  )
}
