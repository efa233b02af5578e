'use server'

import { z } from 'zod'

import { choicesSchema } from '@/domain/client-differences'
import type { Result } from '@/domain/result'
import { idSchema } from '@/domain/schemas'
import { staffAction } from '@/platform/requests/staff-action'

import { mergeClients } from '../use-cases/merge-clients'

const mergeRequest = z.object({ survivor: idSchema, duplicate: idSchema, choices: choicesSchema.optional() })

export async function mergeClientsAction(raw: unknown): Promise<Result<void>> {
  return staffAction('manageAccounts', 'No se pudieron fusionar los clientes', (req) =>
    mergeClients({ req, now: new Date(), as: 'staff' }, mergeRequest.parse(raw)),
  )
}
