import { VALUATIONS_PATH } from '@/features/valuations/paths'
import { sql } from '@/platform/database/query'
import { column, type Feature } from '@/shop/feature'

import { valuingEndpoints } from './endpoints'

/** Pricing a bag line by line, and the codes that lines are made from. */
export const valuing: Feature = {
  views: [
    {
      path: '/valoraciones/nueva',
      title: 'Nueva Valoración',
      needs: 'serve',
      screen: '/features/valuing/staff/new/new-valuation#NewValuation',
      breadcrumbs: [{ label: 'Valoraciones', url: VALUATIONS_PATH }, { label: 'Nueva' }],
    },
  ],
  settings: [
    {
      group: 'buying',
      order: 10,
      label: 'Códigos',
      about: 'Las clases de prenda, y qué parte del precio cobra la familia.',
      href: '/admin/collections/codes',
      icon: 'Tags',
    },
  ],
  panels: {
    todayNotices: [
      '/features/valuing/staff/pending/notices#UnsavedBags',
      '/features/valuing/staff/new/left-over-drafts#LeftOverDrafts',
    ],
  },
  collections: {
    valuations: { endpoints: valuingEndpoints },
    codes: {
      fields: [column('actions', 'Acciones', '/features/valuing/staff/code-actions-cell#CodeActionsCell')],
    },
  },
  practice: [
    { collection: 'codes', where: sql`sample`, listed: [70, 'código de ejemplo', 'códigos de ejemplo'] },
  ],
}
