'use server'

import type { Result } from '@/domain/result'
import { staffAction } from '@/platform/requests/staff-action'

import { backUpNow } from '../use-cases/make-backup'

export async function backUpAction(): Promise<Result<string>> {
  return staffAction('manageData', 'No se pudo hacer la copia', async (req) => {
    await backUpNow(req, new Date())
    return 'Copia hecha y comprobada'
  })
}
