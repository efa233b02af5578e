import { column, type Feature } from '@/shop/feature'

import { messageChores } from './queries/inbox'

const TOOLS = '/features/contact/staff/message-tools'

/** The contact form, and its messages. */
export const contact: Feature = {
  sidebar: [
    { group: 'daily', order: 70, label: 'Mensajes', href: '/admin/collections/messages', icon: 'Inbox' },
  ],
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
}
