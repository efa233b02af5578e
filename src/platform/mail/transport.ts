import { isIPv4 } from 'node:net'
import { unescape } from 'node:querystring'
import { callbackify } from 'node:util'

import { createTransport, type SentMessageInfo, type Transporter } from 'nodemailer'
import SMTPTransport from 'nodemailer/lib/smtp-transport'
import type MailMessage from 'nodemailer/lib/mailer/mail-message'
import type { EmailAdapter } from 'payload'
import { z } from 'zod'

import { environment } from '../settings/environment'
import { OUTBOX_HEADER, saveMailFile } from './files'

const SMTP_TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 }

async function sendToFile({ message }: MailMessage): Promise<SentMessageInfo> {
  await saveMailFile(await message.build(), message.getHeader(OUTBOX_HEADER) as string | undefined)
  return { envelope: message.getEnvelope(), messageId: message.messageId() }
}

/** Writes each message as an .eml file in the data folder. */
export function fileTransport(): Transporter {
  return createTransport({ name: 'file', version: '1', send: callbackify(sendToFile) })
}

export function siteHost(): string {
  return new URL(environment().siteUrl).hostname
}

/** Left to itself, nodemailer greets as [127.0.0.1] from a container, and some servers hang up on that. */
function greeting(): string {
  const host = siteHost()
  return isIPv4(host) ? `[${host}]` : host.replace('[', '[IPv6:')
}

function isThisMachine(host: string): boolean {
  return isIPv4(host) ? host.startsWith('127.') : ['localhost', '[::1]'].includes(host.toLowerCase())
}

/** What the URL's query sets wins over these options. */
function smtpTransport(url: string): Transporter {
  const { hostname, password, searchParams } = new URL(url)
  const requireTLS = password !== '' && !isThisMachine(hostname) && searchParams.get('ignoreTLS') !== 'true'
  return createTransport(new SMTPTransport({ url, name: greeting(), requireTLS, ...SMTP_TIMEOUTS }))
}

/** Providers refuse a sender that is not the account's. */
export function fromAddress(): string {
  const { mailFrom, smtpUrl } = environment()
  const account = smtpUrl && unescape(new URL(smtpUrl).username)
  return mailFrom ?? z.email().safeParse(account).data ?? `no-responder@${siteHost()}`
}

export const mailAdapter: EmailAdapter = () => ({
  name: 'nodemailer',
  defaultFromName: 'Berriro',
  defaultFromAddress: fromAddress(),
  sendEmail(message) {
    const { smtpUrl } = environment()
    return (smtpUrl ? smtpTransport(smtpUrl) : fileTransport()).sendMail(message)
  },
})
