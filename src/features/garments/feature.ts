import type { Feature } from '@/shop/feature'

import { garmentEndpoints } from './endpoints'
import { GARMENTS_PATH } from './paths'
import { GARMENT_DATA } from './personal-data'
import { withGarmentHooks } from './product-hooks'
import { GARMENT_RULES } from './queries/book-rules'
import { endingHolds } from './queries/ending-holds'
import { searchGarments } from './queries/search-garments'
import { untaggedBags } from './queries/untagged-bags'
import { familyRefusals } from './texts/refusals'
import { followValuation } from './use-cases/follow-valuation'
import { releaseLapsedHolds } from './use-cases/hold-garment'
import { skipLostNumbers } from './use-cases/skip-numbers'

/** Each physical piece, from its tag to its sale. */
export const garments: Feature = {
  views: [
    {
      path: '/prendas',
      title: 'Prendas',
      needs: 'serve',
      sidebar: { order: 55, icon: 'Barcode' },
      screen: '/features/garments/staff/garment-list#GarmentList',
    },
    {
      path: '/prendas/sin-bolsa',
      title: 'Prendas sin bolsa',
      needs: 'serve',
      screen: '/features/garments/staff/loose-view#LooseView',
      breadcrumbs: [{ label: 'Prendas', url: GARMENTS_PATH }, { label: 'Sin bolsa' }],
    },
    {
      path: '/prendas/:id',
      title: 'Prenda',
      needs: 'serve',
      screen: '/features/garments/staff/garment-sheet#GarmentSheet',
      breadcrumbs: [{ label: 'Prendas', url: GARMENTS_PATH }, { label: 'Detalle' }],
    },
  ],
  search: searchGarments,
  providers: ['/features/garments/staff/open-by-code#OpenByCode'],
  chores: [endingHolds, untaggedBags],
  collections: { garments: { endpoints: garmentEndpoints } },
  configure: (config) => ({
    ...config,
    collections: config.collections?.map((each) =>
      each.slug === 'products' ? withGarmentHooks(each) : each,
    ),
  }),
  followValuation,
  afterRestore: skipLostNumbers,
  bookRules: GARMENT_RULES,
  ...GARMENT_DATA,
  routines: [{ name: 'holds', everyMinutes: 10, run: releaseLapsedHolds }],
  texts: [familyRefusals],
}
