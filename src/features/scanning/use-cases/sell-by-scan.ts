import { dayOf, formatDay } from '@/domain/days'
import { situationOf } from '@/domain/garment/names'
import { formatEuros } from '@/domain/money'
import { Refusal } from '@/domain/refusal'
import type { GarmentView } from '@/features/garments/queries/read-garments'
import { sellGarment, undoGarment } from '@/features/garments/use-cases/sell-garment'
import type { Actor } from '@/shop/actor'

import type { Outcome } from '../answer'
import { type ModeRules, stepUid, traceInHistory } from './mode-rules'

function sold({ now }: Actor, { soldOn, soldCents, priceCents }: GarmentView): Outcome {
  const notes = [
    soldOn && soldOn !== dayOf(now) && `El ${formatDay(soldOn)}`,
    soldCents !== priceCents && `Marcaba ${formatEuros(priceCents)}`,
  ]
  const detail = notes.filter(Boolean).join(' · ')
  return { verdict: 'done', headline: `Vendida por ${formatEuros(soldCents ?? 0)}`, detail }
}

export const SELLING: ModeRules<'vender'> = {
  trace: traceInHistory('sell'),
  told: (actor, garment) => (garment.state === 'vendida' ? sold(actor, garment) : null),

  async apply(actor, scan, garment) {
    const { id, state, heldUntil, heldFor } = garment
    const despiteHold = scan.want === 'insist'
    if (state === 'vendida')
      return { verdict: 'same', headline: 'Ya estaba vendida', detail: situationOf(garment) }
    if (state === 'reservada' && heldUntil && heldUntil >= dayOf(actor.now) && !despiteHold) {
      const detail = `Hasta el ${formatDay(heldUntil)}. Todavía no se ha anotado la venta.`
      return { verdict: 'asks', headline: heldFor ? `Reservada para ${heldFor}` : 'Reservada', detail }
    }
    const { day, priceCents } = scan
    return sold(actor, await sellGarment(actor, { id, uid: stepUid(scan), day, priceCents, despiteHold }))
  },

  takeBack(actor, scan, garment, of) {
    // Otherwise a corrected price would sell again what has been returned meanwhile.
    if (garment.state !== 'vendida' && scan.want !== 'nothing')
      throw new Refusal('stale', `Esa venta ya se deshizo: ${situationOf(garment)}`)
    return undoGarment(actor, { id: garment.id, uid: stepUid(scan, 'undo'), of })
  },
}
