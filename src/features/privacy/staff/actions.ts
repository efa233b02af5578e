'use server'

import { z } from 'zod'

import type { Result } from '@/domain/result'
import { idSchema } from '@/domain/schemas'
import { staffAction } from '@/platform/requests/staff-action'

import { askForErasure, withdrawErasure } from '../use-cases/ask-for-erasure'

const ofClient = z.object({ client: idSchema })
const whoseRequest = z.union([ofClient, z.object({ account: idSchema })])

export async function askForErasureAction(raw: unknown): Promise<Result<string>> {
  return staffAction('manageAccounts', 'No se pudieron borrar los datos', async (req) =>
    (await askForErasure(req, whoseRequest.parse(raw), new Date())) === 'done'
      ? 'Datos borrados'
      : 'Anotado: se borrarán cuando se cierren sus valoraciones',
  )
}

export async function withdrawErasureAction(raw: unknown): Promise<Result<string>> {
  return staffAction('manageAccounts', 'No se pudo retirar la petición', async (req) => {
    await withdrawErasure(req, ofClient.parse(raw).client)
    return 'Petición retirada'
  })
}
