import { DefaultTemplate } from '@payloadcms/next/templates'
import { Gutter, SetStepNav } from '@payloadcms/ui'
import { RenderServerComponent } from '@payloadcms/ui/elements/RenderServerComponent'
import type { AdminViewServerProps } from 'payload'
import type { ReactNode } from 'react'

import { parseId } from '@/domain/schemas'
import type { ScreenProps, View } from '@/shop/feature'

import { guard } from './guard'

/** Every screen of ours: guarded first, then framed by the sidebar and breadcrumbs. */
export function StaffView(props: AdminViewServerProps & { view: View }): ReactNode {
  const { initPageResult, params, searchParams = {}, view, viewActions, viewType } = props
  const { req, locale, permissions, visibleEntities } = initPageResult
  const segments = [params?.segments ?? []].flat()
  guard(req, { segments, searchParams }, view.needs)

  // Payload does not name a custom view's parameters.
  const id = parseId(segments[view.path.split('/').indexOf(':id') - 1])
  const serverProps: ScreenProps = { req, id, searchParams }
  const screen = (
    <main>
      <SetStepNav nav={view.breadcrumbs ?? [{ label: view.title }]} />
      <Gutter className="screen">
        {RenderServerComponent({ Component: view.screen, importMap: req.payload.importMap, serverProps })}
      </Gutter>
    </main>
  )
  // Payload frames the dashboard by itself, and no other custom view.
  if (viewType === 'dashboard') return screen
  const frame = { req, locale, params, permissions, searchParams, user: req.user ?? undefined }
  return (
    <DefaultTemplate
      i18n={req.i18n}
      payload={req.payload}
      visibleEntities={{ ...visibleEntities }}
      viewActions={viewActions}
      {...frame}
    >
      {screen}
    </DefaultTemplate>
  )
}
