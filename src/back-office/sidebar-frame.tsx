'use client'

import { NavHamburger } from '@payloadcms/next/client'
import { Link, toast } from '@payloadcms/ui'
import { Globe, LogOut } from 'lucide-react'
import { usePathname } from 'next/navigation'
import { type ReactNode, startTransition } from 'react'

import { signOutAction } from '@/features/accounts/site/actions'
import { useSidebarOpen } from '@/platform/internals/use-sidebar-open'
import { callServer } from '@/ui/call-server'

/** The list is taller than a laptop's screen. */
function bringIntoView(entry: HTMLElement | null): void {
  const list = entry?.parentElement
  if (!entry || !list) return
  const hidden = entry.getBoundingClientRect().bottom + entry.offsetHeight - window.innerHeight
  if (hidden > 0) list.scrollTop += hidden
}

export function SidebarLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  const pathname = usePathname()
  const current = pathname === href || (href !== '/admin' && pathname.startsWith(`${href}/`))
  return (
    <Link
      ref={current ? bringIntoView : undefined}
      href={href}
      prefetch={false}
      className="sidebar__entry"
      aria-current={current ? 'page' : undefined}
    >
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
export function SidebarFrame({ children }: { children: ReactNode }): ReactNode {
  const navOpen = useSidebarOpen()
  return (
    <div className={navOpen ? 'nav nav--nav-open' : 'nav'}>
      <nav className="nav__scroll sidebar" aria-label="Gestión de la tienda">
        {children}
        <div className="sidebar__foot">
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
