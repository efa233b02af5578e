import { column, type Feature } from '@/shop/feature'

/** A client's sheet, finding one, and merging two. */
export const clients: Feature = {
  sidebar: [
    { group: 'daily', order: 50, label: 'Clientes', href: '/admin/collections/clients', icon: 'Users' },
  ],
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
}
