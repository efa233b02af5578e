import type { Feature } from '@/shop/feature'

import { withGarmentHooks } from './product-hooks'
import { releaseLapsedHolds } from './use-cases/hold-garment'

/** Each physical piece, from its tag to its sale. */
export const garments: Feature = {
  configure: (config) => ({
    ...config,
    collections: config.collections?.map((each) =>
      each.slug === 'products' ? withGarmentHooks(each) : each,
    ),
  }),
  routines: [{ name: 'holds', everyMinutes: 10, run: releaseLapsedHolds }],
}
