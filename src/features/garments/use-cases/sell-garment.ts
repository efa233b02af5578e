import type { z } from 'zod'

import type { retireSchema, saleSchema, undoSchema } from '@/domain/garment/inputs'
import { mention } from '@/domain/garment/names'
import { Refusal } from '@/domain/refusal'
import type { Actor } from '@/shop/actor'

import { lastDeparture, readHistory } from '../queries/history'
import type { GarmentView } from '../queries/read-garments'
import { changeGarment } from './change-garment'

export function sellGarment(actor: Actor, sale: z.output<typeof saleSchema>): Promise<GarmentView> {
  return changeGarment(actor, sale, () => ({ action: 'sell', input: sale }))
}

export function retireGarment(actor: Actor, input: z.output<typeof retireSchema>): Promise<GarmentView> {
  return changeGarment(actor, input, () => ({ action: 'retire', input }))
}

function bringBack(action: 'undo' | 'return') {
  return (actor: Actor, input: z.output<typeof undoSchema>): Promise<GarmentView> =>
    changeGarment(actor, input, async (garment, req) => {
      if (garment.state !== 'vendida' && garment.state !== 'retirada') return null
      const last = lastDeparture(await readHistory(req, garment.id))
      if (input.of && input.of !== last?.uid) {
        throw new Refusal('stale', `${mention(garment)} ha cambiado desde entonces: mira su historial`)
      }
      return { action, input: null }
    })
}

/** A sale or a retirement that was a mistake. */
export const undoGarment = bringBack('undo')

/** A sale that did happen, and whose buyer has brought the garment back. */
export const returnGarment = bringBack('return')
