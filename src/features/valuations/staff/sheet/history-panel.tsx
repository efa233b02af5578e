import type { ReactNode } from 'react'

import { dayOf, formatDay, formatInstant } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import { inFours } from '@/domain/text'
import { CHANNEL_NAMES, hasHour, HISTORY_NAMES, METHOD_NAMES } from '@/domain/valuation/names'
import { DocumentButton } from '@/features/purchase-documents/staff/document-button'
import type { ValuationEvent } from '@/payload-types'
import { Badge, Panel } from '@/ui/admin/layout'

import type { Sheet } from '../../queries/read-sheet'

const LINE_KINDS: ValuationEvent['kind'][] = ['addLine', 'editLine', 'deleteLine', 'describeLine', 'explain']

/** A text is saved at each pause in the typing, and the last of those saves stands for them all. */
function isTypedOver(event: ValuationEvent, next: ValuationEvent | undefined): boolean {
  const typing = [event, next].every(
    (each) => each?.kind === event.kind && each.who === event.who && !each.detail,
  )
  return typing && (event.kind === 'note' || event.kind === 'explain')
}

/** Newest first, with each unbroken run of line changes as one group. */
function grouped(history: ValuationEvent[]): ValuationEvent[][] {
  const groups: ValuationEvent[][] = []
  for (const event of history.filter((each, nth) => !isTypedOver(each, history[nth + 1])).toReversed()) {
    const last = groups.at(-1)
    if (last?.[0] && [last[0], event].every(({ kind }) => LINE_KINDS.includes(kind))) last.push(event)
    else groups.push([event])
  }
  return groups
}

function Entry({ event }: { event: ValuationEvent }): ReactNode {
  const { kind, detail, at, who, channel } = event
  const when = hasHour(event) ? formatInstant(new Date(at)) : formatDay(dayOf(new Date(at)))
  return (
    <li>
      <strong>{HISTORY_NAMES[kind]}</strong> {detail}
      <small className="muted">
        {[when, who, channel && CHANNEL_NAMES[channel]].filter(Boolean).join(' · ')}
      </small>
    </li>
  )
}

export function HistoryPanel({ history }: { history: ValuationEvent[] }): ReactNode {
  return (
    <Panel title="Historial">
      <ol className="history">
        {grouped(history).map((events) => {
          const entries = events.map((event) => <Entry key={event.id} event={event} />)
          if (events.length === 1) return entries
          return (
            <li key={events.at(-1)?.id}>
              <details>
                <summary>{events.length} cambios en las prendas</summary>
                <ol className="history">{entries}</ol>
              </details>
            </li>
          )
        })}
      </ol>
    </Panel>
  )
}

export function PaymentsPanel({ payments, documents }: Pick<Sheet, 'payments' | 'documents'>): ReactNode {
  if (payments.length === 0) return null
  return (
    <Panel title="Pagos">
      <ol className="history">
        {payments.map(
          ({
            id,
            amountCents,
            bonusCents,
            paymentMethod,
            iban,
            date,
            markedBy,
            voidedAt,
            voidedBy,
            returned,
          }) => (
            <li key={id} className="spread">
              <div>
                <strong>{formatEuros(amountCents)}</strong> {paymentMethod && METHOD_NAMES[paymentMethod]}{' '}
                {bonusCents > 0 && `(+${formatEuros(bonusCents)} de bonificación) `}
                {voidedAt && <Badge tone="bad">{returned ? 'Devuelto' : 'Anulado'}</Badge>}
                <small className="muted">
                  {[formatDay(date), markedBy, iban && inFours(iban)].filter(Boolean).join(' · ')}
                </small>
                {voidedAt && (
                  <small className="muted">
                    Anulado el {formatInstant(new Date(voidedAt))} por {voidedBy}
                  </small>
                )}
              </div>
              <DocumentButton payment={id} among={documents} />{' '}
            </li>
          ),
        )}
      </ol>
    </Panel>
  )
}
