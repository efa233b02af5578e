import { emailSchema, phoneSchema, typedText } from '@/domain/schemas'

import { defineGlobal } from './define'
import { ruledText } from './fields/text'

/** Who the shop is. Pages and mail leave out whatever is unset. */
export const Shop = defineGlobal({
  slug: 'shop',
  label: 'Datos de la tienda',
  fields: [
    ruledText(typedText(60, 'El nombre es obligatorio'), {
      name: 'name',
      label: 'Nombre',
      required: true,
      defaultValue: 'Berriro',
    }),
    ruledText(typedText(200), { name: 'address', label: 'Dirección' }),
    ruledText(phoneSchema(), { name: 'phone', label: 'Teléfono' }),
    ruledText(phoneSchema(), { name: 'whatsapp', label: 'WhatsApp' }),
    ruledText(emailSchema('El email no es válido'), { name: 'email', label: 'Email' }),
    ruledText(typedText(120), {
      name: 'messagingHours',
      label: 'Horario de WhatsApp',
      defaultValue: 'De lunes a viernes, de 9:00 a 20:00',
    }),
  ],
})
