import { z } from 'zod'

import { emailSchema, phoneSchema, typedLines, typedText } from './schemas'
import { fold, phoneDigits } from './search'

const MAX_MESSAGE_LENGTH = 3000

export const messageSchema = z.object({
  name: typedText(120, 'El nombre es obligatorio'),
  phone: phoneSchema().optional(),
  email: emailSchema('El email es obligatorio'),
  message: typedLines(MAX_MESSAGE_LENGTH, 'El mensaje es obligatorio'),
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
