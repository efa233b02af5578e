import { nodemailerAdapter } from '@payloadcms/email-nodemailer'
import { createTransport, type Transporter } from 'nodemailer'
import SMTPTransport from 'nodemailer/lib/smtp-transport/index.js'
import type { Config } from 'payload'

import { environment } from '../settings/environment'
import { OUTBOX_HEADER, saveMailFile } from './files'

const SMTP_TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 }

/** Writes each message as an .eml file in the data folder. */
export function fileTransport(): Transporter {
  return createTransport<unknown>({
    name: 'file',
    version: '1',
    send: (mail, done) => {
      const info = { envelope: mail.message.getEnvelope(), messageId: mail.message.messageId() }
      mail.message
        .build()
        .then((message) => saveMailFile(message, mail.message.getHeader(OUTBOX_HEADER)))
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

export function mailAdapter(): Config['email'] {
  const { smtpUrl } = environment()
  return nodemailerAdapter({
    // Without a transport of ours, the adapter would open an account at an outside service.
    transport: smtpUrl
      ? createTransport(new SMTPTransport({ url: smtpUrl, ...SMTP_TIMEOUTS }))
      : fileTransport(),
    // A mail server that is down must not keep the shop from starting.
    skipVerify: true,
    defaultFromName: 'Berriro',
    defaultFromAddress: noReplyAddress(),
  })
}
