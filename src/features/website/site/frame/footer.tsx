import type { ReactNode } from 'react'

import { langOf } from '@/domain/translation'
import type { Page, Shop } from '@/payload-types'

import { siteTexts } from '../../texts/texts'
import { ContactList } from '../contact-list'
import { useTexts } from '../current-locale'
import { ABOUT_LINKS, BUY_LINKS, LEGAL_LINKS } from '../navigation'
import { OpeningHours } from '../opening-hours'
import { SiteLink } from '../site-link'
import { ChangeConsent } from './cookie-banner'

const LINK = 'flex min-h-11 cursor-pointer items-center underline-offset-4 hover:underline'
const HEADING = 'text-honey mb-2 text-xl'

export function Footer({ shop, home }: { shop: Shop; home?: Page['home'] }): ReactNode {
  const texts = useTexts(siteTexts)
  return (
    <footer className="hemmed bg-ink text-cream [&_:focus-visible]:outline-honey pt-16 pb-6">
      <div className="page grid grid-cols-1 gap-x-12 gap-y-10 sm:grid-cols-2 lg:grid-cols-[5fr_3fr_4fr]">
        <div className="grid grid-cols-1 content-start gap-3 sm:max-lg:col-span-2">
          <p className="font-display text-4xl">{shop.name}</p>
          {home && (
            <p lang={langOf(home, 'about')} className="text-cream/80 max-w-sm">
              {home.about}
            </p>
          )}
          <ContactList shop={shop} />
        </div>
        <nav aria-label={texts.frame.explore}>
          <h2 className={HEADING}>{texts.frame.explore}</h2>
          {[...BUY_LINKS, ...ABOUT_LINKS].map(({ href, name }) => (
            <SiteLink key={href} href={href} className={LINK}>
              {texts.nav[name]}
            </SiteLink>
          ))}
        </nav>
        {shop.hours && (
          <div>
            <h2 className={HEADING}>{texts.frame.hours}</h2>
            <OpeningHours shop={shop} />
          </div>
        )}
        <nav
          aria-label={texts.frame.legal}
          className="seam border-cream/25 text-cream/80 col-span-full flex flex-wrap gap-x-7 pt-4 text-sm"
        >
          {LEGAL_LINKS.map(({ href, name }) => (
            <SiteLink key={href} href={href} className={LINK}>
              {texts.nav[name]}
            </SiteLink>
          ))}
          <ChangeConsent label={texts.cookies.change} className={LINK} />
        </nav>
      </div>
    </footer>
  )
}
