import { Link } from '@payloadcms/ui'
import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { formatNumber } from '@/domain/money'
import type { Verdict } from '@/domain/reports/advice'
import { isOnTrial } from '@/shop/trial'
import { ActionButton } from '@/ui/admin/action-button'
import { Badge, Panel, type Tone } from '@/ui/admin/layout'

import { WANTED_PATH } from '../paths'
import type { Advice } from '../queries/read-advice'
import { askForSizesAction } from './actions'
import { lasting, listed, many } from './words'

/** The tables below have the rest. */
const KINDS_SHOWN = 3

function reasonFor({ sold, left, waiting }: Verdict): string {
  return [
    many(sold, 'vendida', 'vendidas'),
    left === 1 ? 'queda 1' : `quedan ${formatNumber(left)}`,
    ...(waiting > 0 ? [many(waiting, 'familia la espera', 'familias la esperan')] : []),
  ].join(' · ')
}

function outlookOf({ left, lastsDays }: Verdict, side: 'short' | 'plenty'): string {
  if (left === 0) return 'No queda nada'
  if (lastsDays !== null) return `Hay para ${lasting(lastsDays)}`
  return side === 'short' ? 'No hay para todas' : 'Apenas se vende'
}

function Verdicts({
  advice,
  side,
  tone,
}: {
  advice: Advice
  side: 'short' | 'plenty'
  tone: Tone
}): ReactNode {
  const verdicts = [
    ...advice.sizes[side].map((verdict) => ({ ...verdict, name: `Talla ${verdict.name}` })),
    ...advice.kinds[side].slice(0, KINDS_SHOWN),
  ]
  if (verdicts.length === 0) {
    return <p>{side === 'short' ? 'Nada está a punto de agotarse.' : 'No se te acumula nada.'}</p>
  }
  return (
    <ul className="work-rows">
      {verdicts.map((verdict) => (
        <li key={verdict.name}>
          <p>
            <strong>{verdict.name}</strong>
            <small className="muted">{reasonFor(verdict)}</small>
          </p>
          <Badge tone={tone}>{outlookOf(verdict, side)}</Badge>
        </li>
      ))}
    </ul>
  )
}

function WantedLink(): ReactNode {
  return (
    <Link href={WANTED_PATH} prefetch={false}>
      «Qué necesitamos»
    </Link>
  )
}

function AskButton({ sizes, onTrial }: { sizes: string[]; onTrial: boolean }): ReactNode {
  const practice =
    ' Ojo: salen de ventas de ejemplo, y la web las seguirá pidiendo cuando borres los ejemplos.'
  return (
    <div className="button-row">
      <ActionButton
        action={askForSizesAction.bind(null, sizes)}
        question={`¿Pedir ${listed(sizes)} en la web?`}
        explanation={`Se añaden a las tallas de «Qué necesitamos», y lo demás que dice se queda como está.${onTrial ? practice : ''}`}
        confirm="Añadir"
      >
        {`Pedir ${sizes.length === 1 ? 'esta talla' : 'estas tallas'} en «Qué necesitamos»`}
      </ActionButton>
    </div>
  )
}

export async function AdvicePanels({
  req,
  advice,
}: {
  req: PayloadRequest
  advice: Advice
}): Promise<ReactNode> {
  const wanted = new Set<string>((await req.payload.findGlobal({ slug: 'wanted', req })).sizes)
  const unasked = advice.sizes.short.map(({ name }) => name).filter((size) => !wanted.has(size))
  const stillAsked = advice.sizes.plenty.map(({ name }) => name).filter((size) => wanted.has(size))
  const basis = <span className="muted">Últimos {advice.days} días</span>
  return (
    <div className="columns advice">
      <Panel title="Te falta" actions={basis}>
        <Verdicts advice={advice} side="short" tone="good" />
        {unasked.length > 0 && <AskButton sizes={unasked} onTrial={await isOnTrial(req)} />}
        {unasked.length === 0 && advice.sizes.short.length > 0 && (
          <p className="muted">
            La web ya pide estas tallas, en <WantedLink />.
          </p>
        )}
      </Panel>
      <Panel title="Deja de comprar" actions={basis}>
        <Verdicts advice={advice} side="plenty" tone="bad" />
        {stillAsked.length > 0 && (
          <p className="muted">
            La web sigue pidiendo {listed(stillAsked)}, en <WantedLink />.
          </p>
        )}
      </Panel>
    </div>
  )
}
