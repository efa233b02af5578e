import { addMonths, dayOf, SHOP_TIME_ZONE } from '@/domain/days'
import { KEPT } from '@/domain/privacy'
import { query, sql } from '@/platform/database/query'
import { column, type Feature } from '@/shop/feature'

import { messageChores } from './queries/inbox'
import { messageEntries, theirMessages } from './queries/their-messages'
import { downloadTexts } from './texts/download'
import { faults } from './texts/faults'
import { contactTexts } from './texts/texts'
import { keepMessagesOfBoth } from './use-cases/former-address'

const TOOLS = '/features/contact/staff/message-tools'

/** The contact form, and its messages. */
export const contact: Feature = {
  sidebar: [{ order: 70, label: 'Mensajes', href: '/admin/collections/messages', icon: 'Inbox' }],
  chores: messageChores,
  collections: {
    messages: {
      admin: { defaultColumns: ['name', 'state', 'message', 'createdAt'] },
      fields: [
        column('state', 'Estado', `${TOOLS}#StateCell`),
        {
          name: 'reply',
          type: 'ui',
          admin: { disableListColumn: true, components: { Field: `${TOOLS}#ReplyLinks` } },
        },
      ],
    },
  },
  clientColumns: [{ table: 'messages', column: 'client_id', onMerge: keepMessagesOfBoth, onErase: 'delete' }],
  addressColumns: [{ table: 'messages', column: 'email', onErase: 'delete' }],
  addressesUsed: (subject) => sql`select email from messages where ${theirMessages(subject)}`,
  download: [{ texts: downloadTexts, order: 80, read: messageEntries }],
  expiry: [
    (req, now) =>
      query(
        req,
        sql`delete from messages
            where (created_at at time zone ${SHOP_TIME_ZONE})::date < ${addMonths(dayOf(now), -KEPT.messageMonths)}::date`,
      ),
  ],
  texts: [faults, contactTexts],
}
