import { serverWritten } from '../access/field-rules'
import { allow, staff } from '../access/rules'
import { defineCollection } from './define'

const asSent = { access: serverWritten, admin: { readOnly: true } }

/** What visitors write in the contact form. Only its use case creates one, and nobody rewords it. */
export const Messages = defineCollection({
  slug: 'messages',
  labels: { singular: 'Mensaje', plural: 'Mensajes' },
  defaultSort: '-createdAt',
  admin: {
    useAsTitle: 'name',
    listSearchableFields: ['name', 'email', 'message'],
    description: 'Lo que llega por el formulario de contacto. Elimina cada mensaje cuando ya no haga falta.',
  },
  access: allow({ read: staff, update: staff, delete: staff }),
  fields: [
    { name: 'name', label: 'Nombre', type: 'text', required: true, ...asSent },
    {
      type: 'row',
      fields: [
        { name: 'email', label: 'Email', type: 'text', required: true, ...asSent },
        { name: 'phone', label: 'Teléfono', type: 'text', ...asSent },
      ],
    },
    { name: 'message', label: 'Mensaje', type: 'textarea', required: true, ...asSent },
    { name: 'read', label: 'Leído', type: 'checkbox', defaultValue: false, admin: { hidden: true } },
  ],
})
