import Link from 'next/link'
import type { ReactNode } from 'react'

import { formatDay } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import { counted } from '@/domain/text'
import { Button } from '@/ui/admin/button'
import { Badge, Panel } from '@/ui/admin/layout'

import { batchPath } from '../paths'
import type { BatchSummary, Voided } from '../queries/read-batches'

export function BatchBadge({ batch: { status, closedOn } }: { batch: BatchSummary }): ReactNode {
  if (!closedOn) return <Badge tone="waiting">Sin confirmar</Badge>
  if (status === 'cancelada') return <Badge tone="quiet">Cancelada</Badge>
  return <Badge tone="good">Pagada el {formatDay(closedOn)}</Badge>
}

function VoidedBadges({ returnedCents = 0, undoneCents = 0 }): ReactNode {
  return (
    <>
      {returnedCents > 0 && <Badge tone="bad">Devuelto: {formatEuros(returnedCents)}</Badge>}
      {undoneCents > 0 && <Badge tone="bad">Anulado: {formatEuros(undoneCents)}</Badge>}
    </>
  )
}

export function BatchList({
  title,
  batches,
  voided = {},
  children,
}: {
  title: string
  batches: BatchSummary[]
  voided?: Voided
  children?: ReactNode
}): ReactNode {
  if (batches.length === 0) return null
  return (
    <Panel title={title}>
      <ul className="work-rows">
        {batches.map((batch) => (
          <li key={batch.id}>
            <p>
              <Link href={batchPath(batch.id)} prefetch={false}>
                Remesa del {formatDay(batch.madeOn)}
              </Link>
              <small className="muted">
                {counted(batch.transferCount, 'transferencia', 'transferencias')}
              </small>
            </p>
            <BatchBadge batch={batch} />
            <VoidedBadges {...voided[batch.id]} />
            <span className="money">{formatEuros(batch.totalCents)}</span>
            {batch.status === 'abierta' && <Button to={batchPath(batch.id)}>Continuar</Button>}
          </li>
        ))}
      </ul>
      {children}
    </Panel>
  )
}
