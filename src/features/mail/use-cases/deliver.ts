import type { ErrorCode, NodemailerError } from 'nodemailer'
import type { Payload } from 'payload'

import type { Mail } from '@/payload-types'
import { OUTBOX_HEADER } from '@/platform/mail/files'
import { fileTransport, fromAddress, siteHost } from '@/platform/mail/transport'

import type { MailContent } from './queue-mail'

export const UNREADABLE =
  'El texto se cifró con otro secreto de la tienda. Vuelve a poner el anterior y reintenta, o descártalo y avisa a la familia.'

/** `MAIL_FROM` may bring a name of its own. */
function sender(shopName: string): string | { name: string; address: string } {
  const address = fromAddress()
  return address.includes('<') ? address : { name: shopName.replace(/\s+/g, ' '), address }
}

function readContent(payload: Payload, content: Mail['content']): MailContent {
  try {
    return JSON.parse(payload.decrypt(content ?? '')) as MailContent
  } catch {
    throw new Error(UNREADABLE)
  }
}

interface Outgoing extends Pick<Mail, 'to' | 'subject' | 'content' | 'sample'> {
  /** The same on every try, so that a message sent twice across a crash shows once. */
  key: string
  headers: Record<string, string>
}

/** Hands a sealed letter to the mail server, now. */
export async function transmit(payload: Payload, outgoing: Outgoing): Promise<void> {
  const { to, subject, content, sample, key, headers } = outgoing
  const { html, text, senderName, replyTo } = readContent(payload, content)
  const message = {
    html,
    text,
    subject,
    from: sender(senderName),
    // As objects, so that nothing in an address can be read as a second one.
    to: { name: '', address: to },
    replyTo: replyTo && { name: '', address: replyTo },
    messageId: `<${key}@${siteHost()}>`,
    headers: { 'Auto-Submitted': 'auto-generated', ...headers },
  }
  // Sample families never get mail over SMTP.
  await (sample ? fileTransport().sendMail(message) : payload.sendEmail(message))
}

export function deliver(payload: Payload, mail: Mail): Promise<void> {
  const id = String(mail.id)
  const key = `${String(Date.parse(mail.createdAt))}.${id}`
  return transmit(payload, { ...mail, key, headers: { [OUTBOX_HEADER]: id } })
}

const UNREACHABLE = 'No se pudo conectar con el servidor de correo.'

/** By the command that the server refused, or else by nodemailer's code. */
const CAUSES: Partial<Record<string, string>> = {
  'MAIL FROM': 'El servidor de correo no admite el remitente: revisa MAIL_FROM.',
  'RCPT TO': 'El servidor de correo no admite esta dirección.',
  EAUTH: 'El servidor de correo no admite el usuario o la contraseña de SMTP_URL.',
  ETLS: 'No se pudo cifrar la conexión con el servidor de correo.',
  EMESSAGE: 'El servidor de correo no admite este mensaje.',
  ECONNECTION: UNREACHABLE,
  EDNS: UNREACHABLE,
  ESOCKET: UNREACHABLE,
  ETIMEDOUT: UNREACHABLE,
} satisfies Partial<Record<ErrorCode | 'MAIL FROM' | 'RCPT TO', string>>

/** For staff: the cause in Spanish, then the server's own words. */
export function describeFailure({ command = '', code = '', message }: NodemailerError): string {
  return [CAUSES[command] ?? CAUSES[code], message].filter(Boolean).join(' ').slice(0, 500)
}
