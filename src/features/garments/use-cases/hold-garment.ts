import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import type { z } from 'zod'

import { addDays, type Day, dayOf } from '@/domain/days'
import type { AboutGarment, holdSchema } from '@/domain/garment/inputs'
import { openDayFrom } from '@/domain/opening/calendar'
import { Refusal } from '@/domain/refusal'
import { query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import type { Actor } from '@/shop/actor'

import type { GarmentView } from '../queries/read-garments'
import { changeGarment, changeGarments } from './change-garment'
import { lockGarments } from './store'

const OPEN_DAYS_HELD = 3

export async function defaultHoldDay(req: PayloadRequest, today: Day): Promise<Day> {
  const calendar = await req.payload.findGlobal({ slug: 'shop', req })
  let day = today
  for (let count = 0; count < OPEN_DAYS_HELD; count++) day = openDayFrom(calendar, addDays(day, 1))
  return day
}

async function requireClient(req: PayloadRequest, id: number): Promise<void> {
  const found = await query(req, sql`select 1 from clients where id = ${id} for key share`)
  if (found.length === 0) throw new Refusal('unknown_client', 'Ese cliente ya no existe', 'name')
}

export function holdGarment(actor: Actor, hold: z.output<typeof holdSchema>): Promise<GarmentView> {
  const { name = null, clientId = null } = hold
  return changeGarment(actor, hold, async (_, req) => {
    if (clientId) await requireClient(req, clientId)
    else if (!name) throw new Refusal('no_name', 'Indica para quién es la reserva', 'name')
    const until = hold.until ?? (await defaultHoldDay(req, dayOf(actor.now)))
    return { action: 'hold', input: { name, clientId, until } }
  })
}

export function releaseGarment(actor: Actor, about: AboutGarment): Promise<GarmentView> {
  return changeGarment(actor, about, ({ state }) =>
    state === 'a_la_venta' ? null : { action: 'release', input: null },
  )
}

export function releaseHolds(caller: Actor, where: SQL): Promise<void> {
  return inTransaction(caller.req, async (req) => {
    const ids = (await lockGarments(req, where)).map(({ id }) => id)
    await changeGarments({ ...caller, req }, { ids }, () => ({ action: 'release', input: null }))
  })
}

export function releaseLapsedHolds(req: PayloadRequest, now: Date): Promise<void> {
  return releaseHolds({ req, now, as: 'shop' }, sql`held_until < ${dayOf(now)}`)
}
