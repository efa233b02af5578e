import type { PayloadRequest } from 'payload'

import { addDays, type Day, dayOf } from '@/domain/days'
import { costShare } from '@/domain/garment/cost'
import type { Line } from '@/domain/garment/follow-line'
import { searchTextOf, STORED_FIELDS } from '@/domain/garment/garment'
import { lineAmounts } from '@/domain/valuation/amounts'
import { holdGarment } from '@/features/garments/use-cases/hold-garment'
import { insertRows, updateRows, withIds } from '@/platform/database/many-rows'
import { query, sql } from '@/platform/database/query'
import { BY_SHOP } from '@/shop/actor'

import { type SeededRandom, seededRandom } from './bulk/seeded-random'
import { SAMPLE_CODES } from './samples'
import { inventLook, simulateGarment, type Tagged } from './simulate-garment'

export type BoughtLine = Line & { id: number; valuationId: number; boughtOn: Day }

/** A bag bought since then has no tags yet. */
const DAYS_TO_TAG = 6
const LINES_AT_ONCE = 1_000
/** The few sample bags alone would leave most rows of the reports under ten sales. */
const WITHOUT_A_BAG = { count: 600, days: 360 }
const HELD_FOR = ['Nerea (ejemplo)', 'La abuela de Unai (ejemplo)', 'Amaia (ejemplo)']

/** Writes each garment as time has left it, with its history. */
async function createGarments(
  req: PayloadRequest,
  tagged: Tagged[],
  throws: SeededRandom,
  today: Day,
): Promise<void> {
  const lives = (await withIds(req, 'garments', tagged)).map((each) => simulateGarment(each, throws, today))
  const rows = lives.map(({ garment }) => {
    const row: Record<string, unknown> = { search: searchTextOf(garment) }
    // Half of the fields are null, and ten years of them take seconds to copy.
    for (const field of STORED_FIELDS) if (garment[field] !== null) row[field] = garment[field]
    return row
  })
  const events = lives.flatMap(({ garment, history }) =>
    history.map(({ kind, day, cents, detail }) => ({
      garmentId: garment.id,
      kind,
      day,
      cents,
      detail,
      at: `${day}T11:00Z`,
      who: BY_SHOP,
    })),
  )
  await insertRows(req, 'garments', rows)
  await insertRows(req, 'garment_events', events)
}

function garmentsOf(line: BoughtLine): Tagged[] {
  const { id: lineId, valuationId, code, label: kind, priceCents, size, condition } = line
  const onSaleOn = addDays(line.boughtOn, 1)
  return Array.from({ length: line.quantity }, (_, position) => ({
    ...{ lineId, valuationId, code, kind, priceCents, size, condition, onSaleOn },
    costCents: costShare(line, position),
  }))
}

export function lastDayTagged(now: Date): Day {
  return addDays(dayOf(now), -DAYS_TO_TAG)
}

/** The garments of lines that have a size, in the order given. */
export async function tagLines(req: PayloadRequest, lines: BoughtLine[], now: Date): Promise<void> {
  const throws = seededRandom('garments')
  for (let from = 0; from < lines.length; from += LINES_AT_ONCE) {
    await createGarments(req, lines.slice(from, from + LINES_AT_ONCE).flatMap(garmentsOf), throws, dayOf(now))
  }
}

export async function holdSome(req: PayloadRequest, now: Date): Promise<void> {
  const newest = await query<{ id: number }>(
    req,
    sql`select id from garments where sample and state = 'a_la_venta' and tagged_on is not null
        order by id desc limit ${HELD_FOR.length}`,
  )
  for (const [nth, { id }] of newest.entries()) {
    await holdGarment({ req, now, as: 'shop' }, { id, name: HELD_FOR[nth] })
  }
}

async function sizeBoughtLines(req: PayloadRequest, now: Date): Promise<BoughtLine[]> {
  const found = await query<Omit<BoughtLine, 'size' | 'condition'> & Record<string, unknown>>(
    req,
    sql`select line.id, valuation_id as "valuationId", settled_on as "boughtOn", code, label,
          price_cents::int as "priceCents", quantity::int, line.payout_cents::int as "payoutCents"
        from valuation_lines line join valuations on valuations.id = valuation_id
        where status = 'aceptada' and settled_on <= ${lastDayTagged(now)} order by line.id`,
  )
  const throws = seededRandom('sizes')
  const lines = (found as BoughtLine[]).map((line) => ({ ...line, ...inventLook(throws) }))
  await updateRows(
    req,
    'valuation_lines',
    lines.map(({ id, size, condition }) => ({ id, size, condition })),
  )
  return lines
}

async function createLooseGarments(req: PayloadRequest, today: Day): Promise<void> {
  const { netFactorBp } = await req.payload.findGlobal({ slug: 'settings', req })
  const { count, days } = WITHOUT_A_BAG
  const throws = seededRandom('without a bag')
  const tagged = Array.from({ length: count }, (_, nth) => {
    const { code, label: kind, costBp, prices } = throws.pick(SAMPLE_CODES)
    const priceCents = throws.pick(prices)
    const { payoutCents } = lineAmounts({ priceCents, costBp, quantity: 1 }, netFactorBp)
    const costCents = throws.percent(92) ? payoutCents : null
    return {
      ...{ code, kind, priceCents, costCents, ...inventLook(throws) },
      onSaleOn: addDays(today, Math.floor((nth * days) / count) - days),
    }
  })
  await createGarments(req, tagged, throws, today)
}

/** A year of selling for the ordinary sample shop, once it has its bags. */
export async function createSampleGarments(req: PayloadRequest, now: Date): Promise<void> {
  await tagLines(req, await sizeBoughtLines(req, now), now)
  await createLooseGarments(req, dayOf(now))
  await holdSome(req, now)
}
