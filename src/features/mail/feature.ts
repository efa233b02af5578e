import { refreshMail } from '@/features/notifications/use-cases/refresh-mail'
import type { Feature } from '@/shop/feature'

import { mailChores } from './queries/mail-chores'
import { sendMailTask } from './use-cases/send-mail'
import { MAIL_PATH } from './use-cases/troubled-mail'

/** The queue of letters, and its screen. */
export const mail: Feature = {
  views: [{ path: '/ajustes/correo', title: 'Correo', screen: '/features/mail/staff/outbox#Outbox' }],
  sidebar: [{ group: 'settings', order: 60, label: 'Correo', href: MAIL_PATH, icon: 'Mail' }],
  chores: mailChores,
  jobs: [sendMailTask(refreshMail)],
}
