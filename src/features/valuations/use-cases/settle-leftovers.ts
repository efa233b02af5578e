import { garments } from '@/domain/text'
import type { ClothesInputs, Way } from '@/domain/valuation/clothes-rules'
import { LEFTOVER_NAMES } from '@/domain/valuation/names'

import type { Actor } from '@/shop/actor'
import { changeValuation } from './change-valuation'

export function chooseLeftovers(
  actor: Actor,
  { id, ...input }: ClothesInputs['chooseLeftovers'] & { id: number },
): Promise<void> {
  return changeValuation(actor, id, () => ({
    action: 'chooseLeftovers',
    input,
    detail: LEFTOVER_NAMES[input.choice],
  }))
}

export function handOver(
  actor: Actor,
  { id, way, ...input }: ClothesInputs['handBack'] & { id: number; way: Way },
): Promise<void> {
  return changeValuation(actor, id, () => ({ action: way, input, detail: garments(input.count) }))
}

export function undoHandOver(
  actor: Actor,
  { id, ...input }: ClothesInputs['undoHandOver'] & { id: number },
): Promise<void> {
  const detail = `${garments(input.count)} (${input.way === 'recycle' ? 'reciclaje' : 'entrega'})`
  return changeValuation(actor, id, () => ({ action: 'undoHandOver', input, detail }))
}
