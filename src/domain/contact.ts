import { z } from 'zod'

import { fault } from './faults'
import { emailSchema, phoneSchema, typedLines, typedText } from './schemas'
import { fold, phoneDigits } from './search'

const MAX_MESSAGE_LENGTH = 3000

export const messageSchema = z.object({
  name: typedText(
    120,
    fault((says) => says.noName),
  ),
  phone: phoneSchema().optional(),
  email: emailSchema(fault((says) => says.noEmail)),
  message: typedLines(
    MAX_MESSAGE_LENGTH,
    fault((says) => says.noMessage),
  ),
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
