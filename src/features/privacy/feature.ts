import type { Feature } from '@/shop/feature'

import { dataEndpoints } from './endpoints'
import { erasureChores } from './queries/waiting-erasures'
import { erasures } from './use-cases/due-erasures'
import { expiry } from './use-cases/expire-old-data'

/** A family's download, erasure, and the expiry of old data. */
export const privacy: Feature = {
  panels: { client: ['/features/privacy/staff/privacy-panel#PrivacyPanel'] },
  chores: erasureChores,
  collections: {
    users: { endpoints: dataEndpoints('account') },
    clients: { endpoints: dataEndpoints('client') },
  },
  routines: [erasures, expiry],
}
