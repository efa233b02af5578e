import { daysBefore, KEPT } from '@/domain/privacy'
import { query, sql } from '@/platform/database/query'
import type { Feature } from '@/shop/feature'

import { dataEndpoints } from './endpoints'
import { erasureChores } from './queries/waiting-erasures'
import { downloadTexts } from './texts/download'
import { erasureLetter } from './texts/letter'
import { privacyTexts } from './texts/texts'
import { erasures } from './use-cases/due-erasures'
import { expiry } from './use-cases/expire-old-data'

/** A family's download, erasure, and the expiry of old data. */
export const privacy: Feature = {
  needs: 'manageAccounts',
  panels: { client: ['/features/privacy/staff/privacy-panel#PrivacyPanel'] },
  chores: erasureChores,
  collections: {
    users: { endpoints: dataEndpoints('account') },
    clients: { endpoints: dataEndpoints('client') },
  },
  routines: [erasures, expiry],
  // What the platform keeps, which is no feature's.
  expiry: [
    (req, now) => query(req, sql`delete from rate_limits where expire <= ${now.getTime()}`),
    (req, now) =>
      query(
        req,
        sql`delete from payload_jobs
            where (completed_at is not null or has_error) and updated_at < ${daysBefore(now, KEPT.finishedJobDays)}`,
      ),
  ],
  texts: [downloadTexts, erasureLetter, privacyTexts],
}
