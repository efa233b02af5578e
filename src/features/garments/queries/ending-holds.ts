import type { PayloadRequest } from 'payload'

import { dayOf } from '@/domain/days'
import { mention } from '@/domain/garment/names'
import { sql } from '@/platform/database/query'
import type { ChoreList } from '@/shop/feature'

import { garmentPath } from '../paths'
import { selectGarments } from './read-garments'

/** While there is still time to remind the family: tomorrow these are back on sale, and the name is gone. */
export async function endingHolds(req: PayloadRequest): Promise<ChoreList> {
  const held = await selectGarments(req, sql`where held_until = ${dayOf(new Date())} order by id`)
  return {
    title: 'Reservas que acaban hoy',
    count: held.length,
    chores: held.map((garment) => ({
      key: String(garment.id),
      name: garment.heldFor ?? 'Sin nombre',
      detail: [mention(garment), garment.size].filter(Boolean).join(' · '),
      step: { label: 'Ver prenda', path: garmentPath(garment.id) },
    })),
  }
}
