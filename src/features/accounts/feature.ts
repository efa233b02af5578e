import type { Feature } from '@/shop/feature'

import { withAccountLinks } from './client-hooks'
import { accountChores } from './queries/account-chores'

/** Signing in, and linking accounts to clients. */
export const accounts: Feature = {
  views: [
    {
      path: '/ajustes/usuarios',
      title: 'Usuarios',
      needs: 'manageAccounts',
      sidebar: { group: 'settings', order: 40, icon: 'UserCog' },
      screen: '/features/accounts/staff/accounts-screen#AccountsScreen',
    },
  ],
  panels: { client: ['/features/accounts/staff/account-panel#AccountPanel'] },
  chores: accountChores,
  configure: (config) => ({
    ...config,
    collections: config.collections?.map((each) => (each.slug === 'clients' ? withAccountLinks(each) : each)),
  }),
}
