import { daysBefore, KEPT } from '@/domain/privacy'
import { refreshMail } from '@/features/notifications/use-cases/refresh-mail'
import { sql } from '@/platform/database/query'
import type { Feature } from '@/shop/feature'

import { mailChores } from './queries/mail-chores'
import { mailEntries, theirMails } from './queries/their-mails'
import { downloadTexts } from './texts/download'
import { deleteMails, eraseMails, sweepMail } from './use-cases/delete-mail'
import { sendMailTask } from './use-cases/send-mail'

/** The queue of letters, and its screen. */
export const mail: Feature = {
  views: [
    {
      path: '/ajustes/correo',
      title: 'Correo',
      needs: 'configure',
      setting: {
        group: 'shop',
        order: 30,
        icon: 'Mail',
        about: 'Los emails que salen, los que fallan y sus textos.',
      },
      screen: '/features/mail/staff/outbox#Outbox',
    },
  ],
  needs: 'configure',
  chores: mailChores,
  jobs: [sendMailTask(refreshMail)],
  clientColumns: [{ table: 'mails', column: 'client_id', onMerge: 'move', onErase: 'unlink' }],
  accountColumns: [{ table: 'mails', column: 'account_id', onErase: 'delete' }],
  addressColumns: [{ table: 'mails', column: 'to', onErase: eraseMails }],
  addressesUsed: (subject) => sql`select "to" from mails where ${theirMails(subject)}`,
  download: [{ texts: downloadTexts, order: 90, read: mailEntries }],
  expiry: [(req, now) => deleteMails(req, sql`created_at < ${daysBefore(now, KEPT.mailDays)}`)],
  sweep: sweepMail,
  practice: [{ collection: 'mails', where: sql`sample` }],
}
