import type { es } from '../texts/es'

export interface NavLink {
  href: string
  name: keyof typeof es.nav
}

export const HOME_LINK: NavLink = { href: '/', name: 'home' }

export const ACCOUNT_LINK: NavLink = { href: '/cuenta', name: 'account' }

export const SEARCH_LINK: NavLink = { href: '/prendas', name: 'everything' }

export const SECTION_LINKS: NavLink[] = [
  { href: '/novedades', name: 'arrivals' },
  { href: '/outlet', name: 'outlet' },
]

export const BUY_LINKS: NavLink[] = [SEARCH_LINK, ...SECTION_LINKS]

export const ABOUT_LINKS: NavLink[] = [
  { href: '/vende-tu-ropa', name: 'sell' },
  { href: '/como-trabajamos', name: 'how' },
  { href: '/por-que-segunda-mano', name: 'why' },
  { href: '/contacto', name: 'contact' },
]

export const LEGAL_LINKS: NavLink[] = [
  { href: '/legal/aviso-legal', name: 'notice' },
  { href: '/legal/privacidad', name: 'privacy' },
  { href: '/legal/cookies', name: 'cookies' },
]

export const PUBLIC_LINKS: NavLink[] = [HOME_LINK, ...BUY_LINKS, ...ABOUT_LINKS, ...LEGAL_LINKS]
