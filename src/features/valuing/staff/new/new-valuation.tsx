import type { ReactNode } from 'react'

import { dayOf, formatDay } from '@/domain/days'
import { parseId } from '@/domain/schemas'
import { VALUATIONS_PATH } from '@/features/valuations/paths'
import { readClientChoice } from '@/features/valuations/queries/read-sheet'
import { attempt } from '@/platform/requests/attempt'
import { peekNumber } from '@/shop/counters'
import type { ScreenProps } from '@/shop/feature'
import { Button } from '@/ui/admin/button'
import { PageHeader } from '@/ui/admin/layout'
import { LoadError } from '@/ui/admin/load-error'

import { readPalette } from '../../queries/read-palette'
import { NewValuationForm } from './new-valuation-form'

export async function NewValuation({ req, searchParams }: ScreenProps): Promise<ReactNode> {
  const clientId = parseId(searchParams.cliente)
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
      {/* Next keeps a page's state when only the query changes, and another client or draft is another form. */}
      {start.ok ? (
        <NewValuationForm key={JSON.stringify(searchParams)} {...start.value} />
      ) : (
        <LoadError message={start.message} />
      )}
    </>
  )
}
