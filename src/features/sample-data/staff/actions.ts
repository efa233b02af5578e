'use server'

import { refresh } from 'next/cache'
import type { PayloadRequest } from 'payload'

import { Refusal } from '@/domain/refusal'
import type { Result } from '@/domain/result'
import { requirePermission } from '@/platform/auth/guards'
import { attempt } from '@/platform/requests/attempt'
import { currentRequest } from '@/platform/requests/current-request'

import { createSampleData } from '../use-cases/create-sample-data'
import { removeSampleData } from '../use-cases/remove-sample-data'

async function act(whenBroken: string, work: (req: PayloadRequest) => Promise<void>): Promise<Result<void>> {
  const req = await currentRequest()
  return attempt(req, whenBroken, async () => {
    if (!req.user) throw new Refusal('signed_out', 'Necesitas estar logueado para crear datos de ejemplo')
    requirePermission(req, 'manageData')
    await work(req)
    refresh()
  })
}

export async function createSampleDataAction(): Promise<Result<void>> {
  return act('Error al crear los datos de ejemplo', (req) => createSampleData(req, new Date()))
}

export async function removeSampleDataAction(): Promise<Result<void>> {
  return act('Error al borrar los datos de ejemplo', removeSampleData)
}
