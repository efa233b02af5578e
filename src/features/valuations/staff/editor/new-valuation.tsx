import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { dayOf, formatDay } from '@/domain/days'
import { peekNumber } from '@/platform/database/counters'
import { attempt } from '@/platform/requests/attempt'
import { Button } from '@/ui/admin/button'
import { PageHeader } from '@/ui/admin/layout'
import { LoadError } from '@/ui/admin/load-error'

import { VALUATIONS_PATH } from '../paths'
import { readPalette } from '../read-palette'
import { readClientChoice } from '../read-sheet'
import { NewValuationForm } from './new-valuation-form'

export async function NewValuation({
  req,
  clientId,
}: {
  req: PayloadRequest
  clientId: number | null
}): Promise<ReactNode> {
  const start = await attempt(req, 'No se pudieron cargar los datos', async () => ({
    header: {
      client: clientId === null ? null : await readClientChoice(req, clientId),
      date: formatDay(dayOf(new Date())),
      receivedCount: '',
    },
    provisionalNumber: await peekNumber(req, 'valuations'),
    palette: await readPalette(req),
    netFactorBp: (await req.payload.findGlobal({ slug: 'settings', req })).netFactorBp,
  }))

  return (
    <>
      <PageHeader title="Nueva Valoración" actions={<Button to={VALUATIONS_PATH}>Volver</Button>} />
      {start.ok ? <NewValuationForm {...start.value} /> : <LoadError message={start.message} />}
    </>
  )
}
