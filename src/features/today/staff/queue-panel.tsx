import Link from 'next/link'
import type { ReactNode } from 'react'

import type { Day } from '@/domain/days'
import { type Queue, URGENT_AFTER_DAYS } from '@/domain/valuation/queues'
import { PAYMENTS_PATH } from '@/features/payments/paths'
import { valuationPath } from '@/features/valuations/paths'
import { Button } from '@/ui/admin/button'
import { Badge, Panel } from '@/ui/admin/layout'
import { withParams } from '@/ui/search-params'

import type { QueueRow, QueueView } from '../queries/read-queues'
import { daysWaiting, QUEUE_TEXTS } from './queue-texts'
import { TellButton } from './tell-button'

function Row({
  queue,
  row: { valuation, client, draft },
  today,
}: {
  queue: Queue
  row: QueueRow
  today: Day
}): ReactNode {
  const { id, number } = valuation
  const { detail, step } = QUEUE_TEXTS[queue]
  const waiting = daysWaiting(valuation, today)
  const urgent = queue === 'vencidas' || (queue === 'valorar' && waiting.days >= URGENT_AFTER_DAYS)

  const place = queue === 'pagar' && valuation.inBankBatch ? PAYMENTS_PATH : valuationPath(id)

  return (
    <li>
      <p>
        <Link href={valuationPath(id)} prefetch={false}>
          #{number} {client.name}
        </Link>
        <small className="muted">
          <Badge tone={urgent ? 'bad' : 'quiet'}>{waiting.text}</Badge> {detail(valuation, today)}
        </small>
      </p>
      {draft ? <TellButton id={id} draft={draft} /> : <Button to={place}>{step}</Button>}
    </li>
  )
}

export function QueuePanel({
  view: { queue, count, rows },
  today,
}: {
  view: QueueView
  today: Day
}): ReactNode {
  return (
    <Panel
      title={QUEUE_TEXTS[queue].title}
      count={count}
      actions={queue === 'pagar' && <Button to={PAYMENTS_PATH}>Ir a Pagos</Button>}
    >
      <ul className="work-rows">
        {rows.map((row) => (
          <Row key={row.valuation.id} {...{ queue, row, today }} />
        ))}
      </ul>
      {count > rows.length && (
        <Link
          href={withParams('/admin', { cola: queue })}
          prefetch={false}
          scroll={false}
          className="more-link"
        >
          Ver más: quedan {count - rows.length}
        </Link>
      )}
    </Panel>
  )
}
