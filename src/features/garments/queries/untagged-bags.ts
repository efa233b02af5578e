import type { PayloadRequest } from 'payload'

import { addDays, type Day, dayOf, formatDay } from '@/domain/days'
import { garments } from '@/domain/text'
import { tagsPath } from '@/features/printing/paths'
import { query, sql } from '@/platform/database/query'
import type { ChoreList } from '@/shop/feature'

const RECENT_DAYS = 14
const SHOWN = 5

/** Whether a bag's tag has been printed lately. Only the newest garments are looked at, so it costs the same in any year. */
async function isTagging(req: PayloadRequest, today: Day): Promise<boolean> {
  const tagged = await query(
    req,
    sql`select from (select tagged_on, valuation_id from garments order by id desc limit 1000) newest
        where tagged_on >= ${addDays(today, -30)} and valuation_id is not null limit 1`,
  )
  return tagged.length > 0
}

export async function untaggedBags(req: PayloadRequest): Promise<ChoreList | null> {
  const today = dayOf(new Date())
  if (!(await isTagging(req, today))) return null
  const bags = await query<{ id: number; number: number; boughtOn: Day; quantity: number; count: number }>(
    req,
    sql`select id, number::int, settled_on as "boughtOn", accepted_count::int as quantity, count(*) over ()::int as count
        from valuations
        where settled_on >= ${addDays(today, -RECENT_DAYS)}
          and status = 'aceptada' and line_count > 0
          and not exists (select from garments where valuation_id = valuations.id and tagged_on is not null)
        order by settled_on, id limit ${SHOWN}`,
  )
  return {
    title: 'Bolsas sin etiquetar',
    count: bags[0]?.count ?? 0,
    chores: bags.map(({ id, number, boughtOn, quantity }) => ({
      key: String(id),
      name: `Valoración #${String(number)}`,
      detail: `${garments(quantity)} · aceptada el ${formatDay(boughtOn)}`,
      step: { label: 'Etiquetar', path: tagsPath(id) },
    })),
  }
}
