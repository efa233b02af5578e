import type { Feature } from '@/shop/feature'
import { ofDealings } from '@/shop/trial'

import { openValuationsOf } from './queries/erasure-waits'
import { readValuationEntries } from './queries/valuation-entries'
import { downloadTexts } from './texts/download'
import { offerTexts } from './texts/texts'

/** A valuation as its family sees and answers it, signed in or through the private link. */
export const offers: Feature = {
  erasureWaits: openValuationsOf,
  download: [{ texts: downloadTexts, order: 30, read: ofDealings(readValuationEntries) }],
  texts: [offerTexts],
}
