import type { CollectionConfig } from 'payload'

import { productPath } from '@/features/catalogue/paths'

import { column } from './column'

type Attachment = (collection: CollectionConfig) => Partial<CollectionConfig>

const products: Attachment = ({ admin, fields }) => ({
  admin: {
    ...admin,
    defaultColumns: ['photos', 'summary', 'actions'],
    preview: ({ id, name, active }) =>
      active && id ? productPath({ id: Number(id), name: String(name) }) : null,
    components: {
      beforeListTable: ['/features/catalogue/admin/list-tools#ListTools'],
      edit: { SaveButton: '/features/catalogue/admin/save-buttons#SaveButtons' },
    },
  },
  fields: [
    ...fields,
    column('summary', 'Producto', '/features/catalogue/admin/cells#SummaryCell'),
    column('actions', 'Acciones', '/features/catalogue/admin/cells#ActionsCell'),
  ],
})

const messages: Attachment = ({ admin, fields }) => ({
  admin: { ...admin, defaultColumns: ['name', 'state', 'message', 'createdAt'] },
  fields: [
    ...fields,
    column('state', 'Estado', '/features/contact/admin/message-tools#StateCell'),
    {
      name: 'reply',
      type: 'ui',
      admin: {
        disableListColumn: true,
        components: { Field: '/features/contact/admin/message-tools#ReplyLinks' },
      },
    },
  ],
})

/** What the catalogue and the contact form add to their collections' screens. */
export const SITE_ATTACHMENTS = { products, messages }
