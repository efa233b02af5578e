import { can } from '@access/permissions'
import type { ReactNode } from 'react'

import { features, type ScreenProps, type Setting } from '@/shop/feature'
import { MenuIcon } from '@/shop/menu-icon'
import { settingsOf } from '@/shop/menus'
import { PageHeader, Panel } from '@/ui/admin/layout'
import { LinkRows } from '@/ui/admin/link-rows'

const GROUPS: Record<Setting['group'], string> = {
  shop: 'La tienda',
  buying: 'Comprar y pagar',
  site: 'La web',
  data: 'Tus datos',
}

export function SettingsScreen({ req }: ScreenProps): ReactNode {
  const settings = settingsOf(features(req)).filter(({ needs }) => can(req.user, needs))
  return (
    <>
      <PageHeader title="Ajustes" />
      <div className="panel-columns">
        {Object.entries(GROUPS).map(([group, title]) => (
          <Panel key={group} title={title}>
            <LinkRows
              rows={settings
                .filter((setting) => setting.group === group)
                .map(({ label, about, href, icon }) => ({
                  name: label,
                  detail: about,
                  path: href,
                  icon: <MenuIcon icon={icon} importMap={req.payload.importMap} />,
                }))}
            />
          </Panel>
        ))}
      </div>
    </>
  )
}
