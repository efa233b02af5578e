import type { Feature } from '@/shop/feature'

/** The frame of `/cuenta`, and a family's impact. */
export const accountArea: Feature = {}
