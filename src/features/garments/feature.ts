import { GarmentEvents, Garments } from '../../../collections/garments'
import type { Feature } from '@/shop/feature'

import { GARMENT_DATA } from './personal-data'
import { withGarmentHooks } from './product-hooks'
import { GARMENT_RULES } from './queries/book-rules'
import { followValuation } from './use-cases/follow-valuation'
import { releaseLapsedHolds } from './use-cases/hold-garment'

/** Each physical piece, from its tag to its sale. */
export const garments: Feature = {
  configure: (config) => ({
    ...config,
    collections: [
      ...(config.collections ?? []).map((each) => (each.slug === 'products' ? withGarmentHooks(each) : each)),
      Garments,
      GarmentEvents,
    ],
  }),
  followValuation,
  bookRules: GARMENT_RULES,
  ...GARMENT_DATA,
  routines: [{ name: 'holds', everyMinutes: 10, run: releaseLapsedHolds }],
}
