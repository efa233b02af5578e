import { isInStock } from '@/domain/garment/garment'
import { mention, situationOf } from '@/domain/garment/names'
import { Refusal } from '@/domain/refusal'
import type { GarmentView } from '@/features/garments/queries/read-garments'
import { query, sql } from '@/platform/database/query'

import type { Outcome } from '../answer'
import { requireStocktake, type Stocktake } from '../queries/stocktakes'
import type { ModeRules } from './mode-rules'

const COUNTED: Outcome = { verdict: 'done', headline: 'Contada' }

function requireCovered({ size, sample }: Stocktake, garment: GarmentView): void {
  if (!isInStock(garment)) throw new Refusal(garment.state, situationOf(garment))
  if (sample && !garment.sample)
    throw new Refusal('real', `${mention(garment)} es de verdad, y este recuento es de prueba`)
  if (size && size !== garment.size) {
    const its = garment.size ? `es de ${garment.size}` : 'no tiene talla'
    throw new Refusal('other_size', `${mention(garment)} ${its}, y este recuento es de ${size}`)
  }
}

/** An ended stocktake still takes scans: those of a device that was offline, and of a garment that turns up. */
export const COUNTING: ModeRules<'recuento'> = {
  told: () => COUNTED,

  // Counting and uncounting come to the same however often they are done, so no turn is remembered.
  async trace({ req }, { scan, stocktake }, id) {
    const seen = await query(
      req,
      sql`select 1 from sightings where stocktake_id = ${stocktake} and garment_id = ${id} and scan = ${scan}`,
    )
    return { turn: -1, standing: seen.length > 0 ? scan : null }
  },

  async apply({ req }, { scan, stocktake }, garment) {
    requireCovered(await requireStocktake(req, stocktake), garment)
    const added = await query(
      req,
      sql`insert into sightings (stocktake_id, garment_id, scan) values (${stocktake}, ${garment.id}, ${scan})
          on conflict do nothing returning id`,
    )
    return added.length > 0 ? COUNTED : { verdict: 'same', headline: 'Ya estaba contada' }
  },

  async takeBack({ req }, { stocktake }, garment) {
    await query(
      req,
      sql`delete from sightings where stocktake_id = ${stocktake} and garment_id = ${garment.id}`,
    )
    return garment
  },
}
