import type { z } from 'zod'

import { dayOf } from '@/domain/days'
import { Refusal } from '@/domain/refusal'
import { hasId } from '@/features/garments/queries/read-garments'
import { changeGarments } from '@/features/garments/use-cases/change-garment'
import { lockGarments } from '@/features/garments/use-cases/store'
import { lockName, query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import { accountOf, type Actor, nameOf, requireUnlessShop } from '@/shop/actor'
import { isOnTrial } from '@/shop/trial'

import { newestStocktake, type Stocktake, unseenIn } from '../queries/stocktakes'
import type { endRequest, retireRequest, startRequest } from '../requests'

function withNewest<Value>(
  caller: Actor,
  work: (actor: Actor, newest: Stocktake | null) => Promise<Value>,
): Promise<Value> {
  requireUnlessShop(caller, 'serve')
  return inTransaction(caller.req, async (req) => {
    await lockName(req, 'stocktakes')
    return work({ ...caller, req }, await newestStocktake(req))
  })
}

function superseded(): Refusal {
  return new Refusal('stale', 'Desde otro dispositivo se ha empezado otro recuento')
}

/** One that has just been started for the same size, by another device or an earlier try, is joined. */
export function startStocktake(caller: Actor, { size, after }: z.output<typeof startRequest>): Promise<void> {
  return withNewest(caller, async (actor, newest) => {
    const { req, now } = actor
    if (newest && !newest.endedOn) {
      if (newest.size === size) return
      throw new Refusal('open', `Ya hay un recuento de ${newest.size ?? 'toda la tienda'} en marcha`)
    }
    if (newest && newest.id !== after) throw superseded()
    const signature = { user: accountOf(actor), who: nameOf(actor) }
    const data = { size, startedAt: now.toISOString(), sample: await isOnTrial(req), ...signature }
    await req.payload.create({ collection: 'stocktakes', data, req })
  })
}

/** Ending retires nothing, and can be taken back until another is started. */
export function endStocktake(caller: Actor, { id, ended }: z.output<typeof endRequest>): Promise<void> {
  return withNewest(caller, async ({ req, now }, newest) => {
    if (newest?.id !== id) throw superseded()
    const endedOn = ended ? (newest.endedOn ?? dayOf(now)) : null
    await query(req, sql`update stocktakes set ended_on = ${endedOn} where id = ${id}`)
  })
}

/** As lost. It passes over any that has been seen or sold since the list was drawn, and gives how many it retired. */
export function retireUnseen(
  caller: Actor,
  { id, garments, uid }: z.output<typeof retireRequest>,
): Promise<number> {
  return withNewest(caller, async (actor, newest) => {
    if (newest?.id !== id) throw superseded()
    if (!newest.endedOn)
      throw new Refusal('open', 'El recuento sigue en marcha: termínalo antes de retirar nada')

    // A scan holds its garment's lock, so what is unseen is read only once they are all won.
    const ids = (await lockGarments(actor.req, hasId(garments))).map((garment) => garment.id)
    const unseen = await query<{ id: number }>(
      actor.req,
      sql`select id from garments where ${hasId(ids)} and ${unseenIn(newest)}`,
    )
    const lost = new Set(unseen.map((garment) => garment.id))
    const retired = await changeGarments(actor, { ids, uid }, (garment) =>
      lost.has(garment.id) ? { action: 'retire', input: { reason: 'perdida' } } : null,
    )
    return retired.length
  })
}
