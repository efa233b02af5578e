import Link from 'next/link'
import type { ReactNode } from 'react'

import { formatDay } from '@/domain/days'
import { garmentName } from '@/domain/garment/names'
import { garmentNumber } from '@/domain/garment/number'
import { garmentPath } from '@/features/garments/paths'
import { HoldButton } from '@/features/garments/staff/hold-dialog'
import { valuationPath } from '@/features/valuations/paths'
import { Button } from '@/ui/admin/button'

import type { ScanAnswer } from '../answer'
import type { TypedScan } from './api'
import { needsAnswer, type Reading } from './device'
import type { Run, Wish } from './use-run'

const VERBS = { vender: 'Vender', rebajar: 'Rebajar', recuento: 'Contar' }

function Subject({ code, answer }: { code: string; answer?: ScanAnswer }): ReactNode {
  const { garment, valuationId } = answer ?? {}
  const href = garment ? garmentPath(garment.id) : valuationId && valuationPath(valuationId)
  const parts = garment ? [garmentName(garment), garment.size, garmentNumber(garment.id)] : [code]
  const text = parts.filter(Boolean).join(' · ')
  return href ? (
    <Link href={href} prefetch={false}>
      {text}
    </Link>
  ) : (
    <span>{text}</span>
  )
}

function wishInWords(request: TypedScan): string {
  if (request.want === 'nothing') return request.turn === 0 ? 'Solo para consultarla' : 'No se anotará'
  const price = request.priceCents ? ` por ${request.priceCents} €` : ''
  return VERBS[request.mode] + price + (request.mode === 'vender' ? `, el ${formatDay(request.day)}` : '')
}

function allowsPrice({ request, answer }: Reading): boolean {
  if (request.mode === 'recuento' || request.want === 'nothing') return false
  if (!answer || answer.stands) return true
  // A refusal may have been the typed price's fault, and the rule's price is only a suggestion.
  return answer.verdict === 'refused' ? request.priceCents !== undefined : request.mode === 'rebajar'
}

interface Props {
  reading: Reading
  run: Run
  onPrice: (reading: Reading) => void
}

export function ReadingLine({ reading, run, onPrice }: Props): ReactNode {
  const { request, answer } = reading
  const { verdict, garment, detail = answer ? '' : wishInWords(request) } = answer ?? {}
  const verb = VERBS[request.mode]
  const isOnSale = verdict === 'left' && garment?.state === 'a_la_venta'
  const amend = (wish: Wish) => (): void => {
    run.amend(reading, wish)
  }

  return (
    <div className={`reading reading--${verdict ?? 'waiting'}`}>
      <p>
        <strong>{answer?.headline ?? (run.holdUp ? 'En espera' : 'Guardando...')}</strong>{' '}
        <Subject code={request.code} answer={answer} />{' '}
        {detail && <span className="reading__detail">{detail}</span>}
      </p>
      <div className="button-row">
        {verdict === 'asks' && (
          <>
            <Button look="primary" onClick={amend({ want: 'insist' })}>
              {verb} igualmente
            </Button>
            {needsAnswer(reading) && <Button onClick={amend({ want: 'nothing' })}>No vender</Button>}
          </>
        )}
        {allowsPrice(reading) && (
          <Button
            onClick={() => {
              onPrice(reading)
            }}
          >
            Otro precio
          </Button>
        )}
        {(answer ? answer.stands : request.want !== 'nothing') && (
          <Button onClick={amend({ want: 'nothing' })}>Deshacer</Button>
        )}
        {isOnSale && <HoldButton garment={garment} onDone={amend({})} />}
      </div>
    </div>
  )
}
