import type { AboutGarment } from '@/domain/garment/inputs'
import type { Actor } from '@/shop/actor'

import type { GarmentView } from '../queries/read-garments'
import { changeGarment, changeGarments } from './change-garment'

/** Stock without a bag that was entered by mistake. Retiring it would leave it in the reports, as stock that did not sell. */
export function cancelGarments(actor: Actor, which: { ids: number[] }): Promise<number[]> {
  return changeGarments(actor, which, ({ state }) =>
    state === 'anulada' ? null : { action: 'cancel', input: null },
  )
}

export function restoreGarment(actor: Actor, about: AboutGarment): Promise<GarmentView> {
  return changeGarment(actor, about, ({ state }) =>
    state === 'anulada' ? { action: 'restore', input: null } : null,
  )
}
