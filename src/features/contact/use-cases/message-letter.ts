import type { MessageInput } from '@/domain/contact'
import type { Letter } from '@/features/mail/letter'

/** What the shop is mailed about a visitor's message. */
export function messageLetter({ name, email, phone, message }: MessageInput, url: string): Letter {
  const facts: Letter['facts'] = [['Email', email]]
  if (phone) facts.push(['Teléfono', phone])
  return {
    subject: `Mensaje de ${name} desde la web`,
    paragraphs: [message],
    facts,
    button: { label: 'Ver el mensaje', url },
    smallPrint: 'Si respondes a este email, tu respuesta le llega a quien escribió el mensaje.',
  }
}
