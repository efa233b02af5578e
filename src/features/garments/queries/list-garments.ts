import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'

import type { Day } from '@/domain/days'
import type { MarkdownRule } from '@/domain/garment/prices'
import { fold } from '@/domain/search'
import { query, sql } from '@/platform/database/query'

import type { Tab } from '../paths'
import { dueForMarkdown, TAG_DUE } from './markdowns'
import { type GarmentView, selectGarments, viewOf } from './read-garments'

const PAGE_SIZE = 50
/** Ten years of sales are not counted on each visit: past this many, staff search. */
export const MOST_PAGED = 2_000

export interface ListQuery {
  tab: Tab
  search: string
  /** All the garments of this bag, in place of a tab. */
  valuationId: number | null
  page: number
  rule: MarkdownRule
  today: Day
}

export interface GarmentPage {
  rows: GarmentView[]
  /** At most `MOST_PAGED`. */
  matching: number
  page: number
  pages: number
}

function tabs({ rule, today }: Pick<ListQuery, 'rule' | 'today'>): Record<Tab, [where: SQL, order: SQL]> {
  return {
    venta: [sql`state = 'a_la_venta'`, sql`on_sale_on desc, id desc`],
    reservadas: [sql`state = 'reservada'`, sql`held_until, id`],
    rebajar: [dueForMarkdown(rule, today), sql`on_sale_on, id`],
    etiquetas: [TAG_DUE, sql`id`],
    vendidas: [sql`sold_on is not null`, sql`sold_on desc, id desc`],
    // Asking for the day too lets the index of retirements give the order.
    retiradas: [sql`state = 'retirada' and retired_on is not null`, sql`retired_on desc, id desc`],
  }
}

/** Every word, in the garment or in its product's name. */
function found(search: string): SQL[] {
  const words = fold(search.slice(0, 100)).split(' ').filter(Boolean)
  if (words.length === 0 && search.trim()) return [sql`false`]
  return words.map((word) => {
    const has = sql`search like ${`%${word}%`}`
    return sql`(${has} or id in (select garment_id from products where ${has}))`
  })
}

export async function listGarments(req: PayloadRequest, asked: ListQuery): Promise<GarmentPage> {
  const { tab, search, valuationId } = asked
  const [chosen, order] = valuationId
    ? [sql`valuation_id = ${valuationId}`, sql`line_id, id`]
    : tabs(asked)[tab]
  const where = sql.join([chosen, ...found(search)], sql` and `)
  const [{ matching } = { matching: 0 }] = await query<{ matching: number }>(
    req,
    sql`select count(*)::int as matching from (select from garments where ${where} order by ${order} limit ${MOST_PAGED}) first`,
  )
  const pages = Math.max(Math.ceil(matching / PAGE_SIZE), 1)
  const page = Math.min(asked.page, pages)
  const rows = await selectGarments(
    req,
    sql`where ${where} order by ${order} limit ${PAGE_SIZE} offset ${(page - 1) * PAGE_SIZE}`,
  )
  return { rows: rows.map((garment) => viewOf(req, garment)), matching, page, pages }
}

/** Of the tabs that do not grow with the years. */
export async function countTabs(
  req: PayloadRequest,
  asked: Pick<ListQuery, 'rule' | 'today'>,
): Promise<Partial<Record<Tab, number>>> {
  const counts = (['venta', 'reservadas', 'rebajar', 'etiquetas'] as const).map(
    (tab) => sql`(select count(*)::int from garments where ${tabs(asked)[tab][0]}) as ${sql.identifier(tab)}`,
  )
  const [row = {}] = await query<Partial<Record<Tab, number>>>(req, sql`select ${sql.join(counts, sql`, `)}`)
  return row
}
