import { can } from '@access/permissions'
import { RenderServerComponent } from '@payloadcms/ui/elements/RenderServerComponent'
import type { ServerProps } from 'payload'
import type { ReactNode } from 'react'

import { features, permissionFor, type SidebarEntry, sidebarOf } from '@/shop/feature'

import { SidebarFrame, SidebarLink } from './sidebar-frame'

function headed(heading: string, entries: ReactNode[]): ReactNode {
  if (entries.length === 0) return null
  return (
    <>
      <p className="sidebar__heading">{heading}</p>
      {entries}
    </>
  )
}

export function Sidebar({ payload, user }: ServerProps): ReactNode {
  const all = features({ payload })
    .flatMap(sidebarOf)
    .filter((entry) => can(user, permissionFor(entry)))
    .sort((one, other) => one.order - other.order)
  const { importMap } = payload
  const clientProps = { size: 18, 'aria-hidden': true }
  const entries = (group: SidebarEntry['group']): ReactNode[] =>
    all
      .filter((entry) => entry.group === group)
      .map(({ label, href, icon }) => (
        <SidebarLink key={href} href={href}>
          {RenderServerComponent({ Component: `lucide-react#${icon}`, importMap, clientProps })}
          {label}
        </SidebarLink>
      ))

  return (
    <SidebarFrame>
      {entries('daily')}
      {headed('Ajustes', entries('settings'))}
      {headed('La web', entries('site'))}
    </SidebarFrame>
  )
}
