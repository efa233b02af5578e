import { withParams } from '@/ui/search-params'

export const LISTING_PATH = '/admin/publicar'

/** With a bag open, a garment ready for its photo, or both. */
export function listingPath(open: { valuationId?: number | null; garmentId?: number | null }): string {
  return withParams(LISTING_PATH, { bolsa: open.valuationId, prenda: open.garmentId })
}
