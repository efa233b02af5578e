import { DefaultTemplate } from '@payloadcms/next/templates'
import { Gutter, SetStepNav, type StepNavItem } from '@payloadcms/ui'
import type { AdminViewServerProps, PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import type { SearchParams } from '@/ui/search-params'

import { guard } from '../guard'

export interface Visit {
  req: PayloadRequest
  /** The address after `/admin`. Payload does not name a custom view's parameters. */
  segments: string[]
  searchParams: SearchParams
}

export type View = (props: AdminViewServerProps) => ReactNode

/** Every view of ours is made by this: guarded first, then framed by the sidebar and breadcrumbs. */
export function staffView(breadcrumbs: StepNavItem[], render: (visit: Visit) => ReactNode): View {
  return function StaffView({ initPageResult, params, searchParams = {}, user, viewType }) {
    const { req, locale, permissions, visibleEntities } = initPageResult
    const segments = [params?.segments ?? []].flat()
    guard(req, { segments, searchParams })

    const screen = (
      <main>
        <SetStepNav nav={breadcrumbs} />
        <Gutter className="screen">{render({ req, segments, searchParams })}</Gutter>
      </main>
    )
    // Payload frames the dashboard by itself, and no other custom view.
    if (viewType === 'dashboard') return screen
    const frame = {
      req,
      locale,
      params,
      permissions,
      searchParams,
      user,
      visibleEntities: { ...visibleEntities },
    }
    return (
      <DefaultTemplate i18n={req.i18n} payload={req.payload} {...frame}>
        {screen}
      </DefaultTemplate>
    )
  }
}
