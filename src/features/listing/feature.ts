import type { Feature } from '@/shop/feature'

import { listingEndpoints } from './endpoints'
import { unpublishedDrafts } from './queries/read-drafts'

/** Putting garments on the web from a phone: a photo of each, then all at once. */
export const listing: Feature = {
  views: [
    {
      path: '/publicar',
      title: 'Publicar prendas',
      needs: 'serve',
      sidebar: { order: 58, icon: 'Camera' },
      screen: '/features/listing/staff/listing-view#ListingView',
    },
  ],
  chores: unpublishedDrafts,
  endpoints: listingEndpoints,
}
