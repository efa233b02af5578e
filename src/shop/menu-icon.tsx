import { RenderServerComponent } from '@payloadcms/ui/elements/RenderServerComponent'
import type { ImportMap } from 'payload'
import type { ReactNode } from 'react'

import type { MenuEntry } from './feature'

export function MenuIcon({ icon, importMap }: Pick<MenuEntry, 'icon'> & { importMap: ImportMap }): ReactNode {
  const clientProps = { size: 18, 'aria-hidden': true }
  return RenderServerComponent({ Component: `lucide-react#${icon}`, importMap, clientProps })
}
