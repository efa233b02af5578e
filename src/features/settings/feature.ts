import type { Feature } from '@/shop/feature'

/** The page that leads to every feature's settings. */
export const settings: Feature = {
  views: [
    {
      path: '/ajustes',
      title: 'Ajustes',
      needs: 'configure',
      screen: '/features/settings/staff/settings-screen#SettingsScreen',
    },
  ],
}
