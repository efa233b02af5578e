import { VALUATIONS_PATH } from '@/features/valuations/paths'
import type { Feature } from '@/shop/feature'

import { printEndpoints } from './endpoints'
import { receiptTexts } from './texts/receipt'

/** Bag labels, receipts and price tags. */
export const printing: Feature = {
  views: [
    {
      path: '/valoraciones/:id/etiquetas',
      title: 'Etiquetas',
      needs: 'serve',
      screen: '/features/printing/staff/tags-view#TagsView',
      breadcrumbs: [{ label: 'Valoraciones', url: VALUATIONS_PATH }, { label: 'Etiquetas' }],
    },
  ],
  collections: { valuations: { endpoints: printEndpoints } },
  texts: [receiptTexts],
}
