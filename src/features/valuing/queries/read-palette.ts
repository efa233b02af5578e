import type { PayloadRequest } from 'payload'

import type { Code } from '@/payload-types'
import { query, sql } from '@/platform/database/query'

export type CodeChoice = Pick<Code, 'code' | 'label' | 'costBp'>

/** What lines are made from. The buttons are in a fixed order, so that fingers learn where each one is. */
export interface Palette {
  codes: CodeChoice[]
  usualCodes: CodeChoice[]
  recentPrices: number[]
}

const BUTTONS = 12
/** About a week's work. */
const RECENT_LINES = sql`(select code, price_cents, id from valuation_lines order by id desc limit 1000) as recent`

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
    sql`select code from codes left join ${RECENT_LINES} using (code)
        group by code order by count(recent.id) desc, code limit ${BUTTONS}`,
  )
  const prices = await query<{ cents: number }>(
    req,
    sql`select price_cents::int as cents from ${RECENT_LINES}
        group by price_cents order by count(*) desc, max(id) desc limit ${BUTTONS}`,
  )
  return {
    codes,
    usualCodes: codes.filter(({ code }) => usual.some((each) => each.code === code)),
    recentPrices: prices.map(({ cents }) => cents).sort((a, b) => a - b),
  }
}
