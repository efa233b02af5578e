'use server'

import { z } from 'zod'

import type { Result } from '@/domain/result'
import { staffAction } from '@/platform/requests/staff-action'

import { addUsualCodes } from '../use-cases/add-usual-codes'
import { settleFigures } from '../use-cases/settle-figures'

export async function addUsualCodesAction(): Promise<Result<string>> {
  return staffAction('configure', 'No se pudieron crear los códigos', async (req) => {
    await addUsualCodes(req)
    return 'Códigos creados. Revisa sus porcentajes en Ajustes > Códigos'
  })
}

export async function settleFiguresAction(answer: unknown): Promise<Result<string>> {
  return staffAction('configure', 'No se pudieron guardar las cifras', async (req) => {
    await settleFigures(req, z.enum(['confirm', 'blank']).parse(answer))
    return 'Hecho. Puedes cambiarlas en Ajustes > Cifras'
  })
}
