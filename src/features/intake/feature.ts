import type { Feature } from '@/shop/feature'

import { intakeEndpoints } from './endpoints'

/** Taking in a bag, and saying when it will be valued. */
export const intake: Feature = {
  views: [
    {
      path: '/recepcion',
      title: 'Recepción',
      needs: 'serve',
      sidebar: { order: 20, icon: 'PackagePlus' },
      screen: '/features/intake/staff/intake-view#IntakeView',
    },
  ],
  collections: { valuations: { endpoints: intakeEndpoints } },
}
