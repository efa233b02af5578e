import type { PayloadRequest } from 'payload'

import type { Code } from '@/payload-types'
import { query, sql } from '@/platform/database/query'

export type CodeChoice = Pick<Code, 'code' | 'label' | 'costBp'>

/** What lines are made from. The buttons are in a fixed order, so that fingers learn where each one is. */
export interface Palette {
  codes: CodeChoice[]
  usualCodes: CodeChoice[]
  /** The usual prices of each code that has lines. */
  codePrices: Partial<Record<string, number[]>>
  /** The whole shop's, for a code that has none. */
  shopPrices: number[]
}

const CODE_BUTTONS = 12
const PRICE_BUTTONS = 8
/** About a week's work. */
const SHOP_LINES = sql`select code, price_cents, id from valuation_lines order by id desc limit 1000`
/**
 * However old, so that coats still have their prices in autumn. `<=` keeps PostgreSQL on the index of (code, id),
 * for 100 rows. With `=` it may walk back through the ids instead, which for a rare code is the whole table.
 */
const CODE_LINES = sql`select * from (
    select code, price_cents, id from valuation_lines where code <= codes.code order by code desc, id desc limit 100
  ) as latest where code = codes.code`

function usualPrices(lines: typeof SHOP_LINES): typeof SHOP_LINES {
  return sql`select array_agg(price_cents::int order by price_cents) as prices from (
    select price_cents from (${lines}) as recent
    group by price_cents order by count(*) desc, max(id) desc limit ${PRICE_BUTTONS}) as usual`
}

export async function readPalette(req: PayloadRequest): Promise<Palette> {
  const select = { code: true, label: true, costBp: true } as const
  const { docs: codes } = await req.payload.find({
    collection: 'codes',
    select,
    pagination: false,
    overrideAccess: false,
    req,
  })
  const usual = await query<{ code: string }>(
    req,
    sql`select code from codes left join (${SHOP_LINES}) as recent using (code)
        group by code order by count(recent.id) desc, code limit ${CODE_BUTTONS}`,
  )
  const byCode = await query<{ code: string; prices: number[] }>(
    req,
    sql`select code, prices from codes, lateral (${usualPrices(CODE_LINES)}) as own where prices is not null`,
  )
  const [shop] = await query<{ prices: number[] | null }>(req, usualPrices(SHOP_LINES))
  return {
    codes,
    usualCodes: codes.filter(({ code }) => usual.some((each) => each.code === code)),
    codePrices: Object.fromEntries(byCode.map(({ code, prices }) => [code, prices])),
    shopPrices: shop?.prices ?? [],
  }
}
