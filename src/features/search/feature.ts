import type { Feature } from '@/shop/feature'

/** One search, in every screen's header, through all that the other features offer to it. */
export const search: Feature = {
  views: [
    { path: '/buscar', title: 'Buscar', needs: 'serve', screen: '/features/search/staff/results#Results' },
  ],
}
