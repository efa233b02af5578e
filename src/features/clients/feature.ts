import { sql } from '@/platform/database/query'
import { column, type Feature } from '@/shop/feature'

import { CLIENTS_PATH } from './paths'
import { clientEntries } from './queries/client-entries'
import { searchClients } from './queries/search-clients'
import { downloadTexts } from './texts/download'

/** A client's sheet, finding one, and merging two. */
export const clients: Feature = {
  sidebar: [{ order: 50, label: 'Clientes', href: CLIENTS_PATH, icon: 'Users' }],
  search: searchClients,
  needs: 'manageAccounts',
  panels: { client: ['/features/clients/staff/merge-panel#MergePanel'] },
  collections: {
    clients: {
      admin: {
        components: {
          views: { edit: { default: { Component: '/features/clients/staff/client-view#ClientView' } } },
        },
      },
      fields: [
        column('valuationCount', 'Valoraciones', '/features/clients/staff/client-cells#ValuationCountCell'),
        column('sheet', 'Acciones', '/features/clients/staff/client-cells#SheetLinkCell'),
      ],
    },
  },
  download: [
    {
      texts: downloadTexts,
      order: 20,
      read: (_, { client }, locale) => client && clientEntries(client, locale),
    },
  ],
  practice: [
    { collection: 'clients', where: sql`sample`, listed: [50, 'cliente de ejemplo', 'clientes de ejemplo'] },
  ],
}
