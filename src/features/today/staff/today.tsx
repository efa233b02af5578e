import './styles.css'

import { can } from '@access/permissions'
import type { ReactNode } from 'react'

import { dayOf, formatLongDay } from '@/domain/days'
import { INTAKE_PATH } from '@/features/intake/paths'
import { NEW_VALUATION_PATH } from '@/features/valuations/paths'
import { attempt } from '@/platform/requests/attempt'
import type { ScreenProps } from '@/shop/feature'
import { panelsFor } from '@/shop/panels'
import { Button } from '@/ui/admin/button'
import { PageHeader } from '@/ui/admin/layout'
import { LoadError } from '@/ui/admin/load-error'
import { firstValue } from '@/ui/search-params'

import { readChores } from '../queries/read-chores'
import { readMonth } from '../queries/read-month'
import { readQueues } from '../queries/read-queues'
import { ChorePanel } from './chore-panel'
import { MonthPanel } from './month-panel'
import { QueuePanel } from './queue-panel'
import { QUEUE_TEXTS } from './queue-texts'

async function Work({ req, searchParams, today }: ScreenProps & { today: string }): Promise<ReactNode> {
  const unfolded = firstValue(searchParams.cola)
  const result = await attempt(req, 'No se pudieron cargar los datos', () =>
    Promise.all([readMonth(req, today), readQueues(req, today, unfolded), readChores(req)]),
  )
  if (!result.ok) return <LoadError message={result.message} />

  const [month, queues, chores] = result.value
  const all = [...queues.map(({ queue, count }) => ({ title: QUEUE_TEXTS[queue].title, count })), ...chores]
  const clear = all.filter(({ count }) => count === 0).map(({ title }) => title)
  return (
    <>
      <MonthPanel month={month} withMoney={can(req.user, 'pay')} />
      <div className="panel-columns">
        {queues.map((view) => view.count > 0 && <QueuePanel key={view.queue} view={view} today={today} />)}
        {chores.map((list) => list.count > 0 && <ChorePanel key={list.title} list={list} />)}
        {panelsFor('today', { req, searchParams })}
      </div>
      {clear.length > 0 && (
        <p className="muted">
          <strong>Nada pendiente en:</strong> {clear.join(' · ')}
        </p>
      )}
    </>
  )
}

export function Today(props: ScreenProps): ReactNode {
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
      {panelsFor('todayNotices', props)}
      <Work {...props} today={today} />
    </>
  )
}
