import type { PayloadRequest } from 'payload'

import { dayOf } from '@/domain/days'
import type { Garment } from '@/domain/garment/garment'
import type { AboutGarment } from '@/domain/garment/inputs'
import { type Command, decide } from '@/domain/garment/lifecycle'
import { garmentNumber } from '@/domain/garment/number'
import { Refusal } from '@/domain/refusal'
import { inTransaction } from '@/platform/database/transaction'
import { type Actor, requireUnlessShop } from '@/shop/actor'

import { changedBy } from '../queries/history'
import { findGarment, type GarmentView, hasId } from '../queries/read-garments'
import { type Change, lockGarments, saveSteps } from './store'

/** Gives the step to take, or null when there is nothing left to do. */
type Plan = (garment: Garment, req: PayloadRequest) => Command | null | Promise<Command | null>

export function noSuchGarment(id: number): Refusal {
  return new Refusal('not_found', `No hay ninguna prenda ${garmentNumber(id)}`)
}

/**
 * The one way for staff to take a step on garments: all of them or none. It owns the transaction, the locks, who may
 * act, retries, the lifecycle's verdict, the history and the products' copies. It gives the ids of those that this
 * request changed, now or on an earlier try.
 */
export async function changeGarments(
  caller: Actor,
  { ids, uid }: { ids: number[]; uid?: string },
  plan: Plan,
): Promise<number[]> {
  requireUnlessShop(caller, 'serve')

  return inTransaction(caller.req, async (req) => {
    const garments = await lockGarments(req, hasId(ids))
    const missing = ids.find((id) => !garments.some((garment) => garment.id === id))
    if (missing !== undefined) throw noSuchGarment(missing)

    const done = uid ? (await changedBy(req, uid)).filter((id) => ids.includes(id)) : []
    const changes: Change[] = []
    for (const garment of garments.filter(({ id }) => !done.includes(id))) {
      const command = await plan(garment, req)
      const step = command && decide(garment, command, dayOf(caller.now))
      if (step) changes.push({ garment, steps: [step] })
    }
    await saveSteps({ ...caller, req }, changes, uid)
    return [...done, ...changes.map(({ garment }) => garment.id)]
  })
}

/** The same for one. It gives the garment as it is afterwards. */
export function changeGarment(caller: Actor, { id, uid }: AboutGarment, plan: Plan): Promise<GarmentView> {
  return inTransaction(caller.req, async (req) => {
    await changeGarments({ ...caller, req }, { ids: [id], uid }, plan)
    const garment = await findGarment(req, id)
    if (!garment) throw noSuchGarment(id)
    return garment
  })
}
