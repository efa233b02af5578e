import { RenderServerComponent } from '@payloadcms/ui/elements/RenderServerComponent'
import type { ReactNode } from 'react'

import type { Client } from '@/payload-types'

import { featuresShown, type Place, type ScreenProps } from './feature'

export type ClientPanelProps = Omit<ScreenProps, 'id'> & { client: Client }

/** What the features put in one place. */
export function panelsFor(place: Place, props: Omit<ScreenProps, 'id'> | ClientPanelProps): ReactNode {
  return RenderServerComponent({
    Component: featuresShown(props.req).flatMap(({ panels }) => panels?.[place] ?? []),
    importMap: props.req.payload.importMap,
    clientProps: 'client' in props ? { client: props.client } : {},
    serverProps: props,
  })
}
