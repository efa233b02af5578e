import { z } from 'zod'

import { emailSchema, phoneSchema, typedText } from './schemas'
import { fold, phoneDigits } from './search'

const MAX_MESSAGE_LENGTH = 3000

export const messageSchema = z.object({
  name: typedText(120, 'El nombre es obligatorio').overwrite((name) => name.replace(/\s+/g, ' ')),
  phone: phoneSchema().optional(),
  email: emailSchema('El email es obligatorio'),
  message: typedText(MAX_MESSAGE_LENGTH, 'El mensaje es obligatorio'),
})
export type MessageInput = z.output<typeof messageSchema>

export function messageSearchText({
  name,
  email,
  phone,
  message,
}: Partial<Record<keyof MessageInput, string | null>>): string {
  return fold([name, email, phoneDigits(phone ?? ''), message].join(' '))
}

/** Takes `@tienda` or the profile's address, and keeps the bare name. */
export const instagramSchema = typedText(200)
  .overwrite((typed) => /instagram\.com\/([^/?#]+)/i.exec(typed)?.[1] ?? typed.replace(/^@/, ''))
  .regex(/^[\w.]{1,30}$/, 'Escribe el nombre de la cuenta, como @mitienda')
