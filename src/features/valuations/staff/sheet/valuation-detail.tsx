import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { asStaff } from '@/shop/as-staff'
import { Button } from '@/ui/admin/button'
import { PageHeader } from '@/ui/admin/layout'
import { LoadError } from '@/ui/admin/load-error'

import { VALUATIONS_PATH } from '../../paths'
import { readSheet, type Sheet } from '../../queries/read-sheet'
import { refusal } from '../../refusals'

interface Props {
  req: PayloadRequest
  id: number | null
  children: (sheet: Sheet) => ReactNode | Promise<ReactNode>
}

/** A screen about one valuation, or why there is none. */
export async function ValuationDetail({ req, id, children }: Props): Promise<ReactNode> {
  const result = await asStaff(req, 'serve', 'No se pudieron cargar los datos', async (actor) => {
    if (id === null) throw refusal('not_found')
    return children(await readSheet(actor, id))
  })
  if (result.ok) return result.value
  if (result.code !== 'not_found') return <LoadError message={result.message} />

  return (
    <PageHeader title={result.message} actions={<Button to={VALUATIONS_PATH}>Volver</Button>}>
      Puede que se haya eliminado o que la dirección esté incompleta.
    </PageHeader>
  )
}
