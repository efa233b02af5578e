import type { Feature } from '@/shop/feature'

import { intakeEndpoints } from './endpoints'
import { INTAKE_PATH } from './paths'

/** Taking in a bag, and saying when it will be valued. */
export const intake: Feature = {
  views: [
    { path: '/recepcion', title: 'Recepción', screen: '/features/intake/staff/intake-view#IntakeView' },
  ],
  sidebar: [{ group: 'daily', order: 20, label: 'Recepción', href: INTAKE_PATH, icon: 'PackagePlus' }],
  collections: { valuations: { endpoints: intakeEndpoints } },
}
