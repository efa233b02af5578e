'use client'

import { NavHamburger } from '@payloadcms/next/client'
import { Link, toast } from '@payloadcms/ui'
import {
  ArrowDownUp,
  Banknote,
  CalendarClock,
  ChartNoAxesColumn,
  CircleHelp,
  ClipboardList,
  DatabaseBackup,
  FileText,
  Globe,
  Hash,
  House,
  Inbox,
  Landmark,
  LogOut,
  type LucideIcon,
  Mail,
  Megaphone,
  Scale,
  Shirt,
  PackagePlus,
  Store,
  Tags,
  UserCog,
  Users,
} from 'lucide-react'
import { usePathname } from 'next/navigation'
import { type ReactNode, startTransition } from 'react'

import { signOutAction } from '@/features/accounts/actions'
import { reach } from '@/ui/reach'

import { ADMIN_REDIRECTS } from './addresses'
import { useSidebarOpen } from './use-sidebar-open'

type Entry = [label: string, address: string, icon: LucideIcon]

const DAILY: Entry[] = [
  ['Inicio', '/admin', House],
  ['Recepción', '/admin/recepcion', PackagePlus],
  ['Valoraciones', '/admin/valoraciones', ClipboardList],
  ['Pagos', '/admin/pagos', Banknote],
  ['Clientes', '/admin/clientes', Users],
  ['Productos', '/admin/productos', Shirt],
  ['Mensajes', '/admin/mensajes', Inbox],
]

const SITE: Entry[] = [
  ['Qué necesitamos', '/admin/web/necesitamos', Megaphone],
  ['Textos de la web', '/admin/web/textos', FileText],
  ['Preguntas', '/admin/web/preguntas', CircleHelp],
  ['Cifras', '/admin/web/cifras', ChartNoAxesColumn],
  ['Textos legales', '/admin/web/legal', Scale],
]

const SETTINGS: Entry[] = [
  ['Códigos', '/admin/ajustes/codigos', Tags],
  ['Numeración', '/admin/ajustes/numeracion', Hash],
  ['Importar y exportar', '/admin/ajustes/importar', ArrowDownUp],
  ['Usuarios', '/admin/ajustes/usuarios', UserCog],
  ['Precios y plazos', '/admin/ajustes/precios', CalendarClock],
  ['Correo', '/admin/ajustes/correo', Mail],
  ['Datos de la tienda', '/admin/ajustes/tienda', Store],
  ['Banco', '/admin/ajustes/banco', Landmark],
  ['Copias de seguridad', '/admin/ajustes/copias', DatabaseBackup],
]

/** The list is taller than a laptop's screen. */
function bringIntoView(entry: HTMLElement | null): void {
  const list = entry?.parentElement
  if (!entry || !list) return
  const hidden = entry.getBoundingClientRect().bottom + entry.offsetHeight - window.innerHeight
  if (hidden > 0) list.scrollTop += hidden
}

function Entries({ entries }: { entries: Entry[] }): ReactNode {
  const pathname = usePathname()
  return entries.map(([label, address, Icon]) => {
    const href = ADMIN_REDIRECTS[address] ?? address
    const current = pathname === href || (href !== '/admin' && pathname.startsWith(`${href}/`))
    return (
      <Link
        key={address}
        ref={current ? bringIntoView : undefined}
        href={href}
        prefetch={false}
        className="sidebar__entry"
        aria-current={current ? 'page' : undefined}
      >
        <Icon size={18} aria-hidden />
        {label}
      </Link>
    )
  })
}

function signOut(): void {
  startTransition(async () => {
    const result = await reach(signOutAction)
    if (!result.ok) toast.error(result.message)
  })
}

/** Not Payload's `NavWrapper`, which folds away even on a laptop; the stylesheet keeps this one in view there. */
export function Sidebar(): ReactNode {
  const navOpen = useSidebarOpen()
  return (
    <div className={navOpen ? 'nav nav--nav-open' : 'nav'}>
      <nav className="nav__scroll sidebar" aria-label="Gestión de la tienda">
        <Entries entries={DAILY} />
        <p className="sidebar__heading">Ajustes</p>
        <Entries entries={SETTINGS} />
        <p className="sidebar__heading">La web</p>
        <Entries entries={SITE} />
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
