export interface NavLink {
  href: string
  label: string
}

export const HOME_LINK: NavLink = { href: '/', label: 'Inicio' }

export const SEARCH_LINK: NavLink = { href: '/prendas', label: 'Toda la ropa' }

export const SECTION_LINKS: NavLink[] = [
  { href: '/novedades', label: 'Novedades' },
  { href: '/outlet', label: 'Outlet' },
]

export const BUY_LINKS: NavLink[] = [SEARCH_LINK, ...SECTION_LINKS]

export const ABOUT_LINKS: NavLink[] = [
  { href: '/vende-tu-ropa', label: 'Vende tu ropa' },
  { href: '/como-trabajamos', label: 'Cómo trabajamos' },
  { href: '/por-que-segunda-mano', label: 'Por qué segunda mano' },
  { href: '/contacto', label: 'Contacto' },
]

export const LEGAL_LINKS: NavLink[] = [
  { href: '/legal/aviso-legal', label: 'Aviso legal' },
  { href: '/legal/privacidad', label: 'Política de privacidad' },
  { href: '/legal/cookies', label: 'Política de cookies' },
]
