'use server'

import { refresh } from 'next/cache'

import { Refusal } from '@/domain/refusal'
import type { Result } from '@/domain/result'
import { requirePermission } from '@/platform/auth/guards'
import { runAction } from '@/platform/requests/run-action'

import { listTrialRecords } from '../queries/trial'
import { createSampleData } from '../use-cases/create-sample-data'
import { removeSampleData } from '../use-cases/remove-sample-data'

async function act(whenBroken: string, done: string, work: typeof removeSampleData): Promise<Result<string>> {
  return runAction(whenBroken, async (req) => {
    if (!req.user) throw new Refusal('signed_out', 'Necesitas estar logueado para crear datos de ejemplo')
    requirePermission(req, 'manageData')
    await work(req)
    refresh()
    return done
  })
}

export async function createSampleDataAction(): Promise<Result<string>> {
  return act('Error al crear los datos de ejemplo', 'Datos de ejemplo creados correctamente', (req) =>
    createSampleData(req, new Date()),
  )
}

export async function listTrialRecordsAction(): Promise<Result<string[]>> {
  return runAction('No se pudieron contar los datos de ejemplo', (req) => {
    requirePermission(req, 'manageData')
    return listTrialRecords(req)
  })
}

export async function removeSampleDataAction(): Promise<Result<string>> {
  return act('Error al borrar los datos de ejemplo', 'Datos de ejemplo borrados', removeSampleData)
}
