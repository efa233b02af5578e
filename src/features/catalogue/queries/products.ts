// What the public may see of the catalogue is said here, for Payload and in SQL.
import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { Payload, PayloadRequest, Where } from 'payload'

import { fitting } from '@/domain/catalogue/sizes'
import type { Day } from '@/domain/days'
import type { Product } from '@/payload-types'
import { sql } from '@/platform/database/query'

/** The shop, on a given day. */
export interface ShopWindow {
  payload: Payload
  today: Day
}

function published(today: Day): Where {
  return { active: { equals: true }, publishOn: { less_than_equal: today } }
}

function onSale(today: Day, ...conditions: Where[]): Where {
  return { and: [published(today), { sold: { not_equals: true } }, ...conditions] }
}

/** The index `products_on_sale` repeats its first two conditions, so that years of sold garments are never read. */
export function onSaleSql(today: Day): SQL {
  return sql`active and sold is not true and publish_on <= ${today}`
}

const NEWEST_FIRST = { collection: 'products' as const, sort: ['-publishOn', '-id'], depth: 1 }
export const NEWEST_FIRST_SQL = sql`publish_on desc, id desc`

/** The products that a query found, with their photos. */
export async function productsInOrder(req: PayloadRequest, found: { id: number }[]): Promise<Product[]> {
  if (found.length === 0) return []
  const ids = found.map(({ id }) => id)
  const { docs } = await req.payload.find({
    ...NEWEST_FIRST,
    where: { id: { in: ids } },
    pagination: false,
    req,
  })
  return docs.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
}

export async function newestProducts(
  { payload, today }: ShopWindow,
  limit: number,
  where: Where = {},
): Promise<Product[]> {
  return (await payload.find({ ...NEWEST_FIRST, where: onSale(today, where), limit })).docs
}

export function othersOfItsSize(window: ShopWindow, { id, size }: Product): Promise<Product[]> {
  return newestProducts(window, 4, { size: { in: fitting([size]) }, id: { not_equals: id } })
}

/** A sold product keeps its page. */
export async function findProduct({ payload, today }: ShopWindow, id: number): Promise<Product | null> {
  const { docs } = await payload.find({
    ...NEWEST_FIRST,
    where: { ...published(today), id: { equals: id } },
    limit: 1,
  })
  return docs[0] ?? null
}

export async function allOnSale({
  payload,
  today,
}: ShopWindow): Promise<Pick<Product, 'id' | 'name' | 'updatedAt'>[]> {
  const select = { name: true, updatedAt: true } as const
  return (await payload.find({ collection: 'products', where: onSale(today), select, pagination: false }))
    .docs
}
