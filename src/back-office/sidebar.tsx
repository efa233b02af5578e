import { can } from '@access/permissions'
import { RenderServerComponent } from '@payloadcms/ui/elements/RenderServerComponent'
import type { ServerProps } from 'payload'
import type { ReactNode } from 'react'

import { features, type SidebarEntry, sidebarOf } from '@/shop/feature'

import { SidebarFrame, SidebarLink } from './sidebar-frame'

export function Sidebar({ payload, user }: ServerProps): ReactNode {
  const all = features({ payload })
    .flatMap(sidebarOf)
    .sort((one, other) => one.order - other.order)
  const { importMap } = payload
  const clientProps = { size: 18, 'aria-hidden': true }
  const entries = (group: SidebarEntry['group']): ReactNode =>
    all
      .filter((entry) => entry.group === group)
      .filter(({ needs = group === 'daily' ? 'serve' : 'configure' }) => can(user, needs))
      .map(({ label, href, icon }) => (
        <SidebarLink key={href} href={href}>
          {RenderServerComponent({ Component: `lucide-react#${icon}`, importMap, clientProps })}
          {label}
        </SidebarLink>
      ))

  return (
    <SidebarFrame>
      {entries('daily')}
      <p className="sidebar__heading">Ajustes</p>
      {entries('settings')}
      <p className="sidebar__heading">La web</p>
      {entries('site')}
    </SidebarFrame>
  )
}
