import './styles.css'

import Link from 'next/link'
import type { ReactNode } from 'react'

import { dayOf, formatDay, formatInstant } from '@/domain/days'
import { formatEuros, formatSigned } from '@/domain/money'
import { clientPath } from '@/features/clients/paths'
import { valuationPath } from '@/features/valuations/paths'
import { ActionButton } from '@/ui/admin/action-button'
import { Badge } from '@/ui/admin/layout'

import { type Movement, MOVEMENT_NAMES } from '../queries/movements'
import { undoSpendingAction } from './actions'

function Row({ movement, withClient }: { movement: Movement; withClient: boolean }): ReactNode {
  const { id, kind, date, client, name, amountCents, undone, reason, madeBy, valuation, reference } = movement
  const at = new Date(movement.at)
  const what = [MOVEMENT_NAMES[kind], reference].filter(Boolean).join(' · ')
  const href = withClient ? clientPath(client) : valuation && valuationPath(valuation)
  const title = withClient ? name : what
  const details = [
    withClient && what,
    reason,
    dayOf(at) === date ? formatInstant(at) : formatDay(date),
    madeBy,
  ]
  return (
    <li>
      <p>
        {href ? (
          <Link href={href} prefetch={false}>
            {title}
          </Link>
        ) : (
          <strong className="credit-rows__title">{title}</strong>
        )}
        <small className="muted">{details.filter(Boolean).join(' · ')}</small>
      </p>
      {undone && <Badge tone="quiet">Anulado</Badge>}
      {kind === 'gastado' && !undone && (
        <ActionButton
          action={undoSpendingAction.bind(null, { client, id })}
          question="¿Deshacer el gasto?"
          explanation={`${formatEuros(-amountCents)} vuelven al vale de ${name}.`}
        >
          Deshacer
        </ActionButton>
      )}
      <span className="money money--column">{formatSigned(amountCents)}</span>
    </li>
  )
}

export function MovementList({
  movements,
  withClient,
}: {
  movements: Movement[]
  withClient: boolean
}): ReactNode {
  return (
    <ul className="work-rows credit-rows">
      {movements.map((movement) => (
        <Row key={movement.id} movement={movement} withClient={withClient} />
      ))}
    </ul>
  )
}
