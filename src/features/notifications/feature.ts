import type { Feature } from '@/shop/feature'

import { reminders } from './use-cases/send-reminders'

/** Telling a family about its bag: mail, WhatsApp drafts and reminders. */
export const notifications: Feature = { routines: [reminders] }
