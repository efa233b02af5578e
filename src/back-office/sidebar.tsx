import { can } from '@access/permissions'
import { Settings } from 'lucide-react'
import type { ServerProps } from 'payload'
import type { ReactNode } from 'react'

import { logoOf } from '@/features/photos/queries/logo'
import { SETTINGS_PATH } from '@/features/settings/paths'
import { readShopOrBare } from '@/features/website/queries/content'
import { features } from '@/shop/feature'
import { MenuIcon } from '@/shop/menu-icon'
import { settingsOf, sidebarOf } from '@/shop/menus'
import { ShopMark } from '@/ui/logo'

import { SidebarFrame, SidebarLink } from './sidebar-frame'

export async function Sidebar({ payload, user }: ServerProps): Promise<ReactNode> {
  const shop = await readShopOrBare()
  const all = features({ payload })
  const entries = sidebarOf(all).filter(({ needs }) => can(user, needs))
  const settings = can(user, 'configure') && (
    <SidebarLink href={SETTINGS_PATH} covers={settingsOf(all).map(({ href }) => href)}>
      <Settings size={18} aria-hidden />
      Ajustes
    </SidebarLink>
  )
  return (
    <SidebarFrame foot={settings}>
      <p className="sidebar__brand">
        <ShopMark name={shop.name} logo={logoOf(shop)} className="sidebar__logo">
          <span>{shop.name}</span>
        </ShopMark>
      </p>
      {entries.map(({ label, href, icon }) => (
        <SidebarLink key={href} href={href}>
          <MenuIcon icon={icon} importMap={payload.importMap} />
          {label}
        </SidebarLink>
      ))}
    </SidebarFrame>
  )
}
