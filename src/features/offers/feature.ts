import type { Feature } from '@/shop/feature'

/** A valuation as its family sees and answers it, signed in or through the private link. */
export const offers: Feature = {}
