import { randomBytes } from 'node:crypto'
import { mkdir, writeFile } from 'node:fs/promises'
import path from 'node:path'

import { nodemailerAdapter } from '@payloadcms/email-nodemailer'
import { createTransport, type Transporter } from 'nodemailer'
import SMTPTransport from 'nodemailer/lib/smtp-transport/index.js'
import type { Config } from 'payload'

import { dataPath, environment } from '../environment'

const SMTP_TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 }

async function saveAsFile(message: Buffer): Promise<void> {
  const folder = dataPath('mail')
  await mkdir(folder, { recursive: true })
  const name = `${new Date().toISOString().replace(/\D/g, '')}-${randomBytes(3).toString('hex')}.eml`
  const file = path.join(/* turbopackIgnore: true */ folder, name)
  await writeFile(file, message, { mode: 0o600 })
  console.log(`Correo guardado en ${file}`)
}

/** Writes each message as an .eml file in the data folder. */
export function fileTransport(): Transporter {
  return createTransport<unknown>({
    name: 'file',
    version: '1',
    send: (mail, done) => {
      const info = { envelope: mail.message.getEnvelope(), messageId: mail.message.messageId() }
      mail.message
        .build()
        .then(saveAsFile)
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
