import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { dayOf, formatLongDay } from '@/domain/days'
import { LeftOverDrafts } from '@/features/valuations/staff/editor/left-over-drafts'
import { UnsavedBags } from '@/features/valuations/staff/outbox/notices'
import { INTAKE_PATH, NEW_VALUATION_PATH, VALUATIONS_PATH } from '@/features/valuations/staff/paths'
import { attempt } from '@/platform/requests/attempt'
import { Button } from '@/ui/admin/button'
import { PageHeader } from '@/ui/admin/layout'
import { LoadError } from '@/ui/admin/load-error'

import { QUEUE_TEXTS } from '../queue-texts'
import { readChores } from '../read-chores'
import { readMonth } from '../read-month'
import { readQueues } from '../read-queues'
import { ChorePanel } from './chore-panel'
import { MonthPanel } from './month-panel'
import { QueuePanel } from './queue-panel'

interface Props {
  req: PayloadRequest
  /** The queue that staff asked to see more of. */
  unfolded: string
  children: ReactNode
}

async function Work({ req, unfolded, today, children }: Props & { today: string }): Promise<ReactNode> {
  const result = await attempt(req, 'No se pudieron cargar los datos', () =>
    Promise.all([readMonth(req, today), readQueues(req, today, unfolded), readChores(req)]),
  )
  if (!result.ok) return <LoadError message={result.message} />

  const [month, queues, chores] = result.value
  const all = [...queues.map(({ queue, count }) => ({ title: QUEUE_TEXTS[queue].title, count })), ...chores]
  const clear = all.filter(({ count }) => count === 0).map(({ title }) => title)
  return (
    <>
      <MonthPanel month={month} />
      <div className="queues">
        {queues.map((view) => view.count > 0 && <QueuePanel key={view.queue} view={view} today={today} />)}
        {chores.map((list) => list.count > 0 && <ChorePanel key={list.title} list={list} />)}
        {children}
      </div>
      {clear.length > 0 && (
        <p className="muted">
          <strong>Nada pendiente en:</strong> {clear.join(' · ')}
        </p>
      )}
    </>
  )
}

export function Today(props: Props): ReactNode {
  const today = dayOf(new Date())
  const actions = (
    <>
      <Button to={NEW_VALUATION_PATH}>Nueva Valoración</Button>
      <Button look="primary" to={INTAKE_PATH}>
        Recibir bolsa
      </Button>
    </>
  )
  return (
    <>
      <PageHeader title="Hoy" actions={actions}>
        {formatLongDay(today)}
      </PageHeader>
      <form role="search" action={VALUATIONS_PATH}>
        <input
          type="search"
          name="q"
          className="field__control"
          aria-label="Buscar valoraciones"
          placeholder="Escanea una bolsa o busca por número, cliente..."
          maxLength={100}
        />
      </form>
      <UnsavedBags />
      <LeftOverDrafts />
      <Work {...props} today={today} />
    </>
  )
}
