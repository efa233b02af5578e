import { refreshMail } from '@/features/notifications/use-cases/refresh-mail'
import type { Feature } from '@/shop/feature'

import { mailChores } from './queries/mail-chores'
import { sendMailTask } from './use-cases/send-mail'

/** The queue of letters, and its screen. */
export const mail: Feature = {
  views: [
    {
      path: '/ajustes/correo',
      title: 'Correo',
      needs: 'configure',
      sidebar: { group: 'settings', order: 60, icon: 'Mail' },
      screen: '/features/mail/staff/outbox#Outbox',
    },
  ],
  chores: mailChores,
  jobs: [sendMailTask(refreshMail)],
}
