import Link from 'next/link'
import type { ReactNode } from 'react'

import { formatDay } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import { valuationPath } from '@/features/valuations/paths'
import { Panel } from '@/ui/admin/layout'

import type { Debt, Owed } from '../queries/read-owed'

export function Creditor({ debt: { id, client, reference, since } }: { debt: Debt }): ReactNode {
  return (
    <p>
      <Link href={valuationPath(id)} prefetch={false}>
        {client.name}
      </Link>
      <small className="muted">
        {reference} · aceptada el {formatDay(since)}
      </small>
    </p>
  )
}

export function OwedPanel({
  title,
  owed,
  children,
}: {
  title: string
  owed: Owed
  children: ReactNode
}): ReactNode {
  const { count, totalCents, debts } = owed
  return (
    <Panel title={title} count={count} actions={<strong className="money">{formatEuros(totalCents)}</strong>}>
      {children}
      {count > debts.length && (
        <p className="muted">
          Se ven las {debts.length} más antiguas. Quedan {count - debts.length}, que irán apareciendo aquí.
        </p>
      )}
    </Panel>
  )
}
