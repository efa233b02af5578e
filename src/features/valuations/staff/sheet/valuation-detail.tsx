import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { Button } from '@/ui/admin/button'
import { PageHeader } from '@/ui/admin/layout'
import { LoadError } from '@/ui/admin/load-error'

import { refusal } from '../../refusals'
import { asStaff } from '../as-staff'
import { VALUATIONS_PATH } from '../paths'
import { readCodes, readSheet } from '../read-sheet'
import { SheetScreen } from './sheet-screen'

export async function ValuationDetail({
  req,
  id,
}: {
  req: PayloadRequest
  id: number | null
}): Promise<ReactNode> {
  const result = await asStaff(req, 'No se pudieron cargar los datos', async (actor) => {
    if (id === null) throw refusal('not_found')
    return { initial: await readSheet(actor, id), codes: await readCodes(req) }
  })
  if (result.ok) return <SheetScreen key={id} {...result.value} />
  if (result.code !== 'not_found') return <LoadError message={result.message} />

  return (
    <PageHeader title={result.message} actions={<Button to={VALUATIONS_PATH}>Volver</Button>}>
      Puede que se haya eliminado o que la dirección esté incompleta.
    </PageHeader>
  )
}
