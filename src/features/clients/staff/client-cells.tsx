import Link from 'next/link'
import type { Payload } from 'payload'
import type { ReactNode } from 'react'

import type { Client } from '@/payload-types'
import { Badge } from '@/ui/admin/layout'
import { SampleBadge } from '@/ui/admin/sample-marks'

import { clientPath } from '../paths'
import { readShownEmail } from '../queries/read-shown-email'

interface CellProps {
  payload: Payload
  /** Payload also renders a `ui` field's cell while it builds the edit form, where there is no row. */
  rowData?: Client
}

export async function ValuationCountCell({ payload, rowData: client }: CellProps): Promise<ReactNode> {
  if (!client) return null
  return (await payload.count({ collection: 'valuations', where: { client: { equals: client.id } } }))
    .totalDocs
}

export async function EmailCell({ payload, rowData: client }: CellProps): Promise<ReactNode> {
  return client && readShownEmail(payload, client)
}

export function SheetLinkCell({ rowData: client }: CellProps): ReactNode {
  if (!client) return null
  return (
    <span className="badges">
      <Link href={clientPath(client.id)} prefetch={false}>
        Ver Ficha
      </Link>
      <SampleBadge of={client} />
      {client.erasureAskedOn && <Badge tone="waiting">Borrado pendiente</Badge>}
      {client.incomplete && <Badge tone="waiting">Incompleta</Badge>}
    </span>
  )
}
