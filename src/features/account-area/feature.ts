import type { Feature } from '@/shop/feature'

import { impactTexts } from './texts/impact'
import { areaTexts } from './texts/texts'

/** The frame of `/cuenta`, and a family's impact. */
export const accountArea: Feature = {
  texts: [impactTexts, areaTexts],
}
