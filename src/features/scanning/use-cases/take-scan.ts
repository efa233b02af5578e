import { situationOf, STATE_NAMES } from '@/domain/garment/names'
import { isRefusal } from '@/domain/refusal'
import { findByCode } from '@/features/garments/queries/find-by-code'
import { findGarment, hasId } from '@/features/garments/queries/read-garments'
import { noSuchGarment } from '@/features/garments/use-cases/change-garment'
import { lockGarments } from '@/features/garments/use-cases/store'
import { inTransaction } from '@/platform/database/transaction'
import { type Actor, requireUnlessShop } from '@/shop/actor'

import type { Outcome, ScanAnswer } from '../answer'
import type { Mode, Scan } from '../requests'
import { COUNTING } from './count-by-scan'
import { MARKING_DOWN } from './mark-down-by-scan'
import type { ModeRules } from './mode-rules'
import { SELLING } from './sell-by-scan'

const RULES: { [Of in Mode]: ModeRules<Of> } = { vender: SELLING, rebajar: MARKING_DOWN, recuento: COUNTING }

/** Takes back what the scan did before, and does what it now wants: both or neither. */
function takeTurn<Of extends Mode>(
  caller: Actor,
  rules: ModeRules<Of>,
  scan: Scan<Of>,
  id: number,
): Promise<Outcome> {
  return inTransaction(caller.req, async (req) => {
    const actor = { ...caller, req }
    const [found] = await lockGarments(req, hasId([id]))
    if (!found) throw noSuchGarment(id)
    const { turn, standing } = await rules.trace(actor, scan, id)
    const isRepeat = scan.turn <= turn

    const garment = standing && !isRepeat ? await rules.takeBack(actor, scan, found, standing) : found
    if (!isRepeat && scan.want !== 'nothing') return rules.apply(actor, scan, garment)

    const headline = standing || isRepeat ? 'Deshecho' : STATE_NAMES[garment.state]
    const told = isRepeat && standing ? rules.told(actor, garment) : null
    return told ?? { verdict: 'left', headline, detail: situationOf(garment) }
  })
}

async function answer<Of extends Mode>(
  actor: Actor,
  mode: Of,
  scan: Scan<Of>,
  id: number,
): Promise<ScanAnswer> {
  const rules = RULES[mode]
  const outcome = await takeTurn(actor, rules, scan, id).catch((error: unknown): Outcome => {
    if (!isRefusal(error)) throw error
    return { verdict: 'refused', headline: 'No se ha anotado', detail: error.message }
  })
  const { verdict } = outcome
  const stands =
    verdict === 'refused' ? (await rules.trace(actor, scan, id)).standing !== null : verdict === 'done'
  const garment = await findGarment(actor.req, id)
  if (!garment) return { ...outcome, stands }
  const { state, kind, productName, size } = garment
  return { ...outcome, stands, garment: { id, state, kind, productName, size } }
}

/** Any number of times with the effect of one. A "no" is an answer like another, because the run goes on. */
export async function takeScan(actor: Actor, scan: Scan): Promise<ScanAnswer> {
  requireUnlessShop(actor, 'serve')
  const found = await findByCode(actor.req, scan.code)
  if (found.is === 'garment') return answer(actor, scan.mode, scan, found.garment.id)

  const refused = { verdict: 'refused', detail: found.message, stands: false } as const
  return found.is === 'bag'
    ? { ...refused, headline: 'Es una bolsa', valuationId: found.valuationId }
    : { ...refused, headline: 'Código desconocido' }
}
