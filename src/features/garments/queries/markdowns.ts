import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'

import { addDays, type Day } from '@/domain/days'
import type { MarkdownRule } from '@/domain/garment/prices'
import { MAX_TAGS } from '@/domain/label-stock'
import { query, sql } from '@/platform/database/query'

export async function readMarkdownRule(req: PayloadRequest): Promise<MarkdownRule> {
  const { markdownDays, markdownPercent, markdownStepCents } = await req.payload.findGlobal({
    slug: 'settings',
    req,
  })
  return { markdownDays, markdownPercent, markdownStepCents }
}

/** `isDueForMarkdown`, as a condition on `garments`. A test holds the two equal. */
export function dueForMarkdown(rule: MarkdownRule, today: Day): SQL {
  const { markdownDays, markdownPercent, markdownStepCents: step } = rule
  return sql`state = 'a_la_venta' and on_sale_on <= ${addDays(today, -markdownDays)}
    and price_cents > greatest(div(full_price_cents * ${100 - markdownPercent}, ${100 * step}), 1) * ${step}`
}

/** Those in the shop whose tag is missing or says something else. */
export const TAG_DUE = sql`tag_due and state in ('pendiente', 'a_la_venta', 'reservada')`

/** The ids of as many of them as a PDF holds. */
export async function dueTags(req: PayloadRequest, first: 'oldest' | 'newest'): Promise<number[]> {
  const order = first === 'oldest' ? sql`id` : sql`id desc`
  const due = await query<{ id: number }>(
    req,
    sql`select id from garments where ${TAG_DUE} order by ${order} limit ${MAX_TAGS}`,
  )
  return due.map(({ id }) => id)
}
