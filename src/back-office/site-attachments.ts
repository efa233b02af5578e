import type { CollectionConfig } from 'payload'

import { dayOf } from '@/domain/days'
import { productPath } from '@/features/catalogue/paths'
import type { Product } from '@/payload-types'

import { column } from './column'

type Attachment = (collection: CollectionConfig) => Partial<CollectionConfig>

function publicAddress({ id, name, active, publishOn }: Partial<Product>): string | null {
  const isPublished = active && publishOn && publishOn <= dayOf(new Date())
  return isPublished && id && name ? productPath({ id, name }) : null
}

const products: Attachment = ({ admin, fields }) => ({
  admin: {
    ...admin,
    defaultColumns: ['cover', 'summary', 'actions'],
    preview: publicAddress,
    components: {
      beforeListTable: ['/features/catalogue/admin/list-tools#ListTools'],
      edit: { SaveButton: '/features/catalogue/admin/save-buttons#SaveButtons' },
    },
  },
  fields: [
    ...fields,
    column('cover', 'Foto', '/features/catalogue/admin/cells#ThumbnailCell'),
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
