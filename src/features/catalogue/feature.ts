import { catalogueNames } from '@/domain/catalogue/names'
import { dayOf } from '@/domain/days'
import type { Product } from '@/payload-types'
import { sql } from '@/platform/database/query'
import { column, type Feature } from '@/shop/feature'

import { productPath, STAFF_LIST_PATH } from './paths'
import { catalogueTexts } from './texts/texts'

function publicAddress({ id, name, active, publishOn }: Partial<Product>): string | null {
  const isPublished = active && publishOn && publishOn <= dayOf(new Date())
  return isPublished && id && name ? productPath({ id, name }) : null
}

/** The products on the web. */
export const catalogue: Feature = {
  sidebar: [{ order: 60, label: 'Productos', href: STAFF_LIST_PATH, icon: 'Shirt' }],
  collections: {
    products: {
      admin: {
        defaultColumns: ['cover', 'summary', 'actions'],
        preview: publicAddress,
        components: {
          beforeListTable: ['/features/catalogue/staff/list-header#ListHeader'],
          edit: { SaveButton: '/features/catalogue/staff/save-buttons#SaveButtons' },
        },
      },
      fields: [
        column('cover', 'Foto', '/features/catalogue/staff/cells#ThumbnailCell'),
        column('summary', 'Producto', '/features/catalogue/staff/cells#SummaryCell'),
        column('actions', 'Acciones', '/features/catalogue/staff/cells#ActionsCell'),
        {
          name: 'situation',
          type: 'ui',
          admin: {
            position: 'sidebar',
            disableListColumn: true,
            components: { Field: '/features/catalogue/staff/garment-field#GarmentField' },
          },
        },
      ],
    },
  },
  practice: [
    {
      collection: 'products',
      where: sql`sample`,
      listed: [80, 'producto de ejemplo', 'productos de ejemplo'],
    },
  ],
  texts: [catalogueTexts, catalogueNames],
}
