import { randomUUID } from 'node:crypto'

import type { NodemailerError } from 'nodemailer'
import type { PayloadRequest } from 'payload'

import { Refusal } from '@/domain/refusal'
import { requireSignedIn } from '@/platform/auth/guards'
import { environment } from '@/platform/settings/environment'

import { describeFailure, transmit } from './deliver'
import { sealLetter } from './queue-mail'

/** To whoever asks, and past the outbox, so that the mail server's answer comes at once. It gives the address. */
export async function sendTestMail(req: PayloadRequest): Promise<string> {
  const { email } = requireSignedIn(req)
  const { smtpUrl, siteUrl } = environment()
  if (!smtpUrl) throw new Refusal('no_smtp', 'No hay servidor de correo: falta el ajuste SMTP_URL')
  const letter = await sealLetter(req, {
    subject: 'Correo de prueba',
    paragraphs: [
      'El correo de la tienda funciona. Abre el botón con un móvil que no esté en su wifi: así llegarán las familias.',
    ],
    button: { label: 'Abrir la web', url: siteUrl },
  })
  try {
    await transmit(req.payload, { ...letter, to: email, sample: false, key: randomUUID(), headers: {} })
  } catch (error) {
    throw new Refusal('not_sent', describeFailure(error as NodemailerError))
  }
  return email
}
