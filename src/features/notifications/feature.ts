import { LANGUAGE_PACKS } from '@/domain/mail/languages'
import type { Feature } from '@/shop/feature'

import { WORDING } from './texts/whatsapp'
import { reminders } from './use-cases/send-reminders'

/** Telling a family about its bag: mail, WhatsApp drafts and reminders. */
export const notifications: Feature = { routines: [reminders], texts: [LANGUAGE_PACKS, WORDING] }
