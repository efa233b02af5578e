import { randomUUID } from 'node:crypto'

import type { PayloadRequest } from 'payload'

import { addDays, type Day } from '@/domain/days'
import { type Amounts, lineAmounts, type LinePrice, totalsOf } from '@/domain/valuation/amounts'
import { ACCEPTED, derivedFlags } from '@/domain/valuation/state'
import { circumstancesOf } from '@/features/valuations/queries/circumstances'
import { newLinkToken } from '@/platform/auth/link-token'
import { insertRows, withIds } from '@/platform/database/many-rows'
import { query, sql } from '@/platform/database/query'
import { nameOf } from '@/shop/actor'
import { peekNumber } from '@/shop/counters'

import { type BoughtLine, lastDayTagged, tagLines } from '../sample-garments'
import { SAMPLE_CODES } from '../samples'
import { inventLook } from '../simulate-garment'
import type { BulkClient } from './clients'
import { type SeededRandom, seededRandom } from './seeded-random'
import { type Life, simulateBag } from './simulate-bag'

type BulkLine = LinePrice & Amounts & { code: string; label: string } & ReturnType<typeof inventLook>

export interface BulkValuation extends Life {
  id: number
  number: number
  date: Day
  client: BulkClient
  lines: BulkLine[]
}

export interface Span {
  count: number
  since: Day
  days: number
}

/** Exactly `total` lines among `bags`, in pairs that stray equally far above and below the mean. */
function shareOut(total: number, bags: number): number[] {
  return Array.from({ length: bags }, (_, nth) => {
    const even = Math.floor(((nth + 1) * total) / bags) - Math.floor((nth * total) / bags)
    const stray = nth === bags - 1 && nth % 2 === 0 ? 0 : Math.floor(nth / 2) % 16
    return nth % 2 === 0 ? even + stray : even - stray
  })
}

function inventLines(count: number, netFactorBp: number, throws: SeededRandom): BulkLine[] {
  const { pick, between, percent } = throws
  return Array.from({ length: count }, () => {
    const { code, label, costBp, prices } = pick(SAMPLE_CODES)
    const priceCents = pick(prices)
    // With one offer in ten refused, this makes about as many garments as there are lines.
    const quantity = priceCents < 700 && percent(15) ? between(2, 3) : 1
    const line = { code, label, costBp, priceCents, quantity }
    return { ...line, ...lineAmounts(line, netFactorBp), ...inventLook(throws) }
  })
}

/** Every family brings a first bag on joining; the others come from those who joined in the last two years. */
function clientOf(nth: number, bags: number, clients: BulkClient[], { pick }: SeededRandom): BulkClient {
  const newest = Math.floor((nth * clients.length) / bags)
  const joins = nth === 0 || newest > Math.floor(((nth - 1) * clients.length) / bags)
  return pick(clients.slice(joins ? newest : Math.max(newest - 1_000, 0), newest + 1))
}

async function createLines(req: PayloadRequest, valuations: BulkValuation[], now: Date): Promise<void> {
  const rows = await withIds(
    req,
    'valuation_lines',
    valuations.flatMap(({ id, lines }) =>
      lines.map((line) => ({ ...line, uid: randomUUID(), valuationId: id })),
    ),
  )
  await insertRows(req, 'valuation_lines', rows)

  const lastDay = lastDayTagged(now)
  const days = new Map(valuations.map(({ id, state }) => [id, state.status === ACCEPTED && state.settledOn]))
  const bought = rows.flatMap((line): BoughtLine[] => {
    const boughtOn = days.get(line.valuationId)
    return boughtOn && boughtOn <= lastDay ? [{ ...line, boughtOn }] : []
  })
  await tagLines(req, bought, now)
}

/** Bags brought evenly over the span, each as far along as its age allows, with lines, garments and history. */
export async function createValuations(
  req: PayloadRequest,
  { count, since, days, lineCount }: Span & { lineCount: number },
  clients: BulkClient[],
  now: Date,
): Promise<BulkValuation[]> {
  const shop = { req, now, as: 'shop' } as const
  const circumstances = await circumstancesOf(shop)
  const { netFactorBp } = await req.payload.findGlobal({ slug: 'settings', req })
  const firstNumber = await peekNumber(req, 'valuations')
  const brought = Array.from({ length: count }, (_, nth) => {
    const date = addDays(since, Math.floor((nth * days) / count))
    return { number: firstNumber + nth, date, valuedOn: addDays(date, 10) }
  })
  const bags = await withIds(req, 'valuations', brought)
  const lineCounts = shareOut(
    lineCount,
    bags.filter(({ valuedOn }) => valuedOn <= circumstances.today).length,
  )

  const valuations = bags.map(({ valuedOn, ...bag }, nth) => {
    const throws = seededRandom(`bag ${String(count - nth)}`)
    const client = clientOf(nth, count, clients, throws)
    const lines = inventLines(lineCounts[nth] ?? 0, netFactorBp, throws)
    const life = simulateBag(
      { client, date: bag.date, valuedOn, totals: totalsOf(lines) },
      throws,
      circumstances,
    )
    return { ...bag, client, lines, ...life }
  })

  await insertRows(
    req,
    'valuations',
    valuations.map(({ id, number, date, client, state }) => ({
      ...state,
      ...{ id, number, date, clientId: client.id, netFactorBp, createdAt: date },
      ...{ uid: randomUUID(), linkToken: newLinkToken() },
      ...derivedFlags({ ...state, date }),
    })),
  )
  await createLines(req, valuations, now)
  await insertRows(
    req,
    'valuation_events',
    valuations.flatMap(({ id, history }) =>
      history.map((event) => ({ ...event, who: nameOf(shop), valuationId: id })),
    ),
  )
  await query(req, sql`update counters set next = ${firstNumber + count} where id = 'valuations'`)
  return valuations
}
