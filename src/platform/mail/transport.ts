import { createTransport, type Transporter } from 'nodemailer'
import SMTPTransport from 'nodemailer/lib/smtp-transport'
import type { EmailAdapter } from 'payload'

import { environment } from '../settings/environment'
import { OUTBOX_HEADER, saveMailFile } from './files'

const SMTP_TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 }

/** Writes each message as an .eml file in the data folder. */
export function fileTransport(): Transporter {
  return createTransport({
    name: 'file',
    version: '1',
    send: (mail, done) => {
      const info = { envelope: mail.message.getEnvelope(), messageId: mail.message.messageId() }
      mail.message
        .build()
        .then((message) => saveMailFile(message, String(mail.message.getHeader(OUTBOX_HEADER))))
        .then(
          () => {
            done(null, info)
          },
          (error: unknown) => {
            done(error as Error, info)
          },
        )
    },
  })
}

export function noReplyAddress(): string {
  return `no-responder@${new URL(environment().siteUrl).hostname}`
}

export const mailAdapter: EmailAdapter = () => {
  const { smtpUrl } = environment()
  const transport = smtpUrl
    ? createTransport(new SMTPTransport({ url: smtpUrl, ...SMTP_TIMEOUTS }))
    : fileTransport()
  return {
    name: 'nodemailer',
    defaultFromName: 'Berriro',
    defaultFromAddress: noReplyAddress(),
    sendEmail: (message) => transport.sendMail(message),
  }
}
