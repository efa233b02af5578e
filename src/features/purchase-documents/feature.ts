import type { Feature } from '@/shop/feature'

/** The numbered record of what each payment bought. */
export const purchaseDocuments: Feature = {}
