import { KEPT } from '@/domain/privacy'

import { serverWritten } from '../access/field-rules'
import { allow } from '../access/rules'
import { deriveMessageSearch } from '../hooks/messages'
import { foldSearchQuery } from '../hooks/search-text'
import { defineCollection } from './define'
import { SERVER_ONLY } from './fields/server-only'
import { searchText } from './fields/text'
import { timestamps } from './fields/timestamps'

const asSent = { access: serverWritten, admin: { readOnly: true } }

/** What visitors write in the contact form. Only its use case creates one, and nobody rewords it. */
export const Messages = defineCollection({
  slug: 'messages',
  labels: { singular: 'Mensaje', plural: 'Mensajes' },
  defaultSort: '-createdAt',
  admin: {
    useAsTitle: 'name',
    listSearchableFields: ['search'],
    description: `Lo que llega por el formulario de contacto. Cada mensaje se borra solo a los ${String(KEPT.messageMonths)} meses.`,
  },
  access: allow({ read: 'serve', update: 'serve', delete: 'serve' }),
  hooks: { beforeOperation: [foldSearchQuery], beforeChange: [deriveMessageSearch] },
  fields: [
    { name: 'name', label: 'Nombre', type: 'text', required: true, ...asSent },
    {
      type: 'row',
      fields: [
        { name: 'email', label: 'Email', type: 'text', required: true, index: true, ...asSent },
        { name: 'phone', label: 'Teléfono', type: 'text', ...asSent },
      ],
    },
    { name: 'message', label: 'Mensaje', type: 'textarea', required: true, ...asSent },
    { name: 'read', label: 'Leído', type: 'checkbox', defaultValue: false, admin: { hidden: true } },
    // Set when its sender gives up the address that it came from, so that it is still found as theirs.
    {
      name: 'client',
      type: 'relationship',
      relationTo: 'clients',
      ...SERVER_ONLY,
    },
    searchText('nombre, email, teléfono o texto'),
    ...timestamps(),
  ],
})
