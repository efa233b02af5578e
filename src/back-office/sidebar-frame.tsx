'use client'

import { NavHamburger } from '@payloadcms/next/client'
import { Link, toast } from '@payloadcms/ui'
import { Globe, LogOut } from 'lucide-react'
import { usePathname } from 'next/navigation'
import { type ReactNode, startTransition } from 'react'

import { signOutAction } from '@/features/accounts/site/actions'
import { useSidebarOpen } from '@/platform/internals/use-sidebar-open'
import { callServer } from '@/ui/call-server'

interface LinkProps {
  href: string
  /** Other addresses that are reached through it. */
  covers?: string[]
  children: ReactNode
}

export function SidebarLink({ href, covers = [], children }: LinkProps): ReactNode {
  const pathname = usePathname()
  const current = [href, ...covers].some(
    (path) => pathname === path || (path !== '/admin' && pathname.startsWith(`${path}/`)),
  )
  return (
    <Link href={href} prefetch={false} className="sidebar__entry" aria-current={current ? 'page' : undefined}>
      {children}
    </Link>
  )
}

function signOut(): void {
  startTransition(async () => {
    const result = await callServer(signOutAction)
    if (!result.ok) toast.error(result.message)
  })
}

/** Not Payload's `NavWrapper`, which folds away even on a laptop; the stylesheet keeps this one in view there. */
export function SidebarFrame({ foot, children }: Record<'foot' | 'children', ReactNode>): ReactNode {
  const navOpen = useSidebarOpen()
  return (
    <div className={navOpen ? 'nav nav--nav-open' : 'nav'}>
      <nav className="nav__scroll sidebar" aria-label="Gestión de la tienda">
        {children}
        <div className="sidebar__foot">
          {foot}
          <a href="/" className="sidebar__entry">
            <Globe size={18} aria-hidden />
            Ver la web
          </a>
          <button type="button" className="sidebar__entry" onClick={signOut}>
            <LogOut size={18} aria-hidden />
            Cerrar sesión
          </button>
        </div>
      </nav>
      <div className="nav__header">
        <div className="nav__header-content">
          <NavHamburger baseClass="nav" />
        </div>
      </div>
    </div>
  )
}
