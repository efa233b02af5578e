import { type Day, dayOf } from '@/domain/days'
import { lineStep, offerStep, surplusOf, voidStep } from '@/domain/garment/follow-line'
import type { Garment, VoidReason } from '@/domain/garment/garment'
import { situationOf } from '@/domain/garment/names'
import { Refusal } from '@/domain/refusal'
import type { Action } from '@/domain/valuation/lifecycle'
import { ACCEPTED, hasFailed } from '@/domain/valuation/state'
import type { Valuation, ValuationLine } from '@/payload-types'
import { sql } from '@/platform/database/query'
import type { Actor } from '@/shop/actor'

import { familyRefusals } from '../texts/refusals'
import { completeLines, linesOf } from './make-garments'
import { type Change, lockGarments, saveSteps } from './store'

/** A new line has no garments yet, and the other steps are about the family or its money. */
const BEARS_ON_GARMENTS: Action[] = [
  'editLine',
  'deleteLine',
  'describeLine',
  'accept',
  'reject',
  'correct',
  'expire',
  'reopen',
  'delete',
]

function takeAway({ as }: Actor, garments: Garment[], reason: VoidReason): Change[] {
  const sold = garments.find(({ state }) => state === 'vendida')
  if (sold) {
    const text = `${situationOf(sold)}, y no se puede quitar. Si fue un error, deshaz antes esa venta`
    throw new Refusal('garment_sold', as === 'family' ? (locale) => familyRefusals[locale].alreadySold : text)
  }
  return garments
    .filter(({ voidReason }) => voidReason !== reason)
    .map((garment) => ({ garment, steps: [voidStep(garment, reason)] }))
}

function followLine(garments: Garment[], line: ValuationLine, owned: boolean, today: Day): Change[] {
  return garments.map((garment, position) => {
    const steps = [lineStep(garment, line, position, today), offerStep(garment, owned, today)]
    return { garment, steps: steps.filter((step) => step !== null) }
  })
}

/** Brings a bag's garments into line with the step just taken on it, or refuses that step for a sold one's sake. */
export async function followValuation(actor: Actor, valuation: Valuation, action: Action): Promise<void> {
  if (!BEARS_ON_GARMENTS.includes(action)) return
  const garments = await lockGarments(
    actor.req,
    sql`valuation_id = ${valuation.id} and void_reason is distinct from 'linea'`,
  )
  if (garments.length === 0) return
  if (action === 'delete' || hasFailed(valuation)) {
    await saveSteps(actor, takeAway(actor, garments, action === 'delete' ? 'bolsa' : 'oferta'))
    return
  }

  const lines = await linesOf(actor.req, valuation.id)
  const ofLine = (id: number | null): Garment[] => garments.filter(({ lineId }) => lineId === id)
  const gone = [...ofLine(null), ...lines.flatMap(({ id, quantity }) => surplusOf(ofLine(id), quantity))]
  const followed = lines.flatMap((line) => {
    const kept = ofLine(line.id).filter((garment) => !gone.includes(garment))
    return followLine(kept, line, valuation.status === ACCEPTED, dayOf(actor.now))
  })
  await saveSteps(actor, [...takeAway(actor, gone, 'linea'), ...followed])

  const begun = lines.filter(({ id }) => ofLine(id).length > 0)
  if (action === 'editLine') await completeLines(actor, valuation, begun)
}
