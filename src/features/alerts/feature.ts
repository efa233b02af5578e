import type { Field, GlobalConfig } from 'payload'

import { sql } from '@/platform/database/query'
import type { Feature } from '@/shop/feature'

import { alertEntries } from './queries/find-alerts'
import { downloadTexts } from './texts/download'
import { faults } from './texts/faults'
import { letters } from './texts/letters'
import { alertTexts } from './texts/texts'
import { expireAlerts } from './use-cases/expire-alerts'
import { weeklyMail } from './use-cases/send-weekly-mail'

const WAITING: Field = {
  name: 'waiting',
  type: 'ui',
  admin: { position: 'sidebar', components: { Field: '/features/alerts/staff/waiting-panel#WaitingPanel' } },
}

/** Beside the sizes that staff ask families to bring. */
function withWaiting(global: GlobalConfig): GlobalConfig {
  return global.slug === 'wanted' ? { ...global, fields: [...global.fields, WAITING] } : global
}

/** «Avísame»: a weekly mail of what has arrived in a child's size. */
export const alerts: Feature = {
  configure: (config) => ({ ...config, globals: config.globals?.map(withWaiting) }),
  routines: [weeklyMail],
  addressColumns: [{ table: 'alerts', column: 'email', onErase: 'delete' }],
  download: [{ texts: downloadTexts, order: 70, read: alertEntries }],
  expiry: [expireAlerts],
  practice: [{ collection: 'alerts', where: sql`sample` }],
  texts: [faults, letters, alertTexts],
}
