import { ChevronDown, Menu as MenuIcon, MessageCircle, X } from 'lucide-react'
import type { ReactNode } from 'react'

import { pathIn } from '@/domain/locale'
import type { Shop } from '@/payload-types'

import { siteTexts } from '../../texts/texts'
import { useLocale, useTexts } from '../current-locale'
import { ABOUT_LINKS, ACCOUNT_LINK, BUY_LINKS, HOME_LINK, type NavLink } from '../navigation'
import { shopLinks } from '../shop-links'
import { Brand } from './brand'
import { LanguageSwitch } from './language-switch'
import { AccountLink, AdminLink, Menu, MenuLink } from './menu'

const BAR_LINK =
  'hover:bg-sand aria-[current]:decoration-terra flex min-h-11 items-center gap-1 rounded-full px-2 2xl:px-3 font-medium whitespace-nowrap decoration-2 underline-offset-8 aria-[current]:underline'
const PANEL_LINK =
  'font-display aria-[current]:text-terra-deep border-ink/20 flex min-h-14 items-center border-b border-dashed text-2xl'
const ROUND_BUTTON = 'hover:bg-sand grid size-11 cursor-pointer place-content-center rounded-full'

function Links({ to, className }: { to: NavLink[]; className: string }): ReactNode {
  const locale = useLocale()
  return to.map(({ href, name }) => (
    <MenuLink
      key={href}
      href={pathIn(locale, href)}
      label={siteTexts[locale].nav[name]}
      className={className}
    />
  ))
}

function WideMenu(): ReactNode {
  const texts = useTexts(siteTexts)
  return (
    <nav
      aria-label={texts.frame.mainMenu}
      className="hidden items-center text-sm lg:flex xl:text-[0.9375rem]"
    >
      <Links to={[HOME_LINK]} className={BAR_LINK} />
      <Menu className="group relative">
        <summary className={`${BAR_LINK} decoration-terra cursor-pointer group-has-aria-[current]:underline`}>
          {texts.frame.buy}
          <ChevronDown size={16} aria-hidden className="transition-transform group-open:rotate-180" />
        </summary>
        <div className="border-line bg-paper shadow-card absolute top-12 left-0 min-w-44 rounded-3xl border p-2">
          <Links to={BUY_LINKS} className={BAR_LINK} />
        </div>
      </Menu>
      <Links to={ABOUT_LINKS} className={BAR_LINK} />
    </nav>
  )
}

function NarrowMenu(): ReactNode {
  const texts = useTexts(siteTexts)
  return (
    <Menu className="group -mr-2 lg:hidden">
      <summary className={ROUND_BUTTON}>
        <MenuIcon aria-hidden className="group-open:hidden" />
        <X aria-hidden className="hidden group-open:block" />
        <span className="sr-only">{texts.frame.menu}</span>
      </summary>
      <nav
        aria-label={texts.frame.mainMenu}
        className="bg-cream shadow-card border-line absolute inset-x-0 top-full max-h-[calc(100dvh-4rem)] overflow-y-auto rounded-b-3xl border-y px-5 pb-6 sm:px-8"
      >
        <Links to={[HOME_LINK, ...BUY_LINKS, ...ABOUT_LINKS, ACCOUNT_LINK]} className={PANEL_LINK} />
        <AdminLink label={texts.frame.admin} className={PANEL_LINK} />
      </nav>
    </Menu>
  )
}

export function Header({ shop, address }: { shop: Shop; address: string }): ReactNode {
  const locale = useLocale()
  const texts = siteTexts[locale]
  const other = locale === 'es' ? 'eu' : 'es'
  const { whatsapp } = shopLinks(shop, locale)
  return (
    <header className="bg-cream border-line sticky top-0 z-40 border-b">
      <div className="mx-auto flex h-16 max-w-7xl items-center gap-1 px-5 sm:px-8 lg:max-xl:px-5 xl:h-[4.5rem] 2xl:max-w-[88rem]">
        <Brand shop={shop} />
        <WideMenu />
        <span className="text-sm max-lg:hidden xl:text-base">
          <AdminLink label={texts.frame.admin} className={BAR_LINK} />
        </span>
        {shop.basque && (
          <LanguageSwitch to={other} name={siteTexts[other].frame.language} address={address} />
        )}
        <AccountLink
          href={pathIn(locale, ACCOUNT_LINK.href)}
          label={texts.nav.account}
          whenSignedIn={texts.frame.signedIn}
          className={BAR_LINK}
        />
        {whatsapp && (
          <a href={whatsapp} rel="noreferrer" className="button min-h-11 shrink-0 px-3 xl:px-4">
            <MessageCircle size={20} aria-hidden />
            <span className="max-xl:sr-only">WhatsApp</span>
          </a>
        )}
        <NarrowMenu />
      </div>
    </header>
  )
}
