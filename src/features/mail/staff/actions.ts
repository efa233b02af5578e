'use server'

import type { Result } from '@/domain/result'
import { idSchema } from '@/domain/schemas'
import { staffAction } from '@/platform/requests/staff-action'

import { sendTestMail } from '../use-cases/send-test-mail'
import { discardMail, retryAllMail, retryMail } from '../use-cases/troubled-mail'

export async function retryMailAction(id: unknown): Promise<Result<string>> {
  return staffAction('configure', 'No se pudo reintentar el envío', async (req) => {
    await retryMail(req, idSchema.parse(id))
    return 'El correo vuelve a estar en cola'
  })
}

export async function retryAllMailAction(): Promise<Result<string>> {
  return staffAction('configure', 'No se pudo reintentar el envío', async (req) => {
    await retryAllMail(req)
    return 'Los correos vuelven a estar en cola'
  })
}

export async function discardMailAction(id: unknown): Promise<Result<string>> {
  return staffAction('configure', 'No se pudo descartar el correo', async (req) => {
    await discardMail(req, idSchema.parse(id))
    return 'Correo descartado'
  })
}

export async function sendTestMailAction(): Promise<Result<string>> {
  return staffAction('configure', 'No se pudo enviar el correo de prueba', async (req) => {
    return `Enviado a ${await sendTestMail(req)}. Si no llega, mira en el correo no deseado`
  })
}
