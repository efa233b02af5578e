// What the public may see of the catalogue is said here, for Payload and in SQL.
import type { SQL } from '@payloadcms/db-postgres/drizzle'
import { createLocalReq, type Payload, type PayloadRequest, type Where } from 'payload'

import { fitting } from '@/domain/catalogue/sizes'
import type { Day } from '@/domain/days'
import type { Locale } from '@/domain/locale'
import { inLocale } from '@/features/translations/queries/glossary'
import type { Product } from '@/payload-types'
import { sql } from '@/platform/database/query'
import { onceAnEdition } from '@/platform/page-cache/once-an-edition'

/** The shop, on a given day. In Spanish, unless it says otherwise. */
export interface ShopWindow {
  payload: Payload
  today: Day
  locale?: Locale
}

const OTHERS = 4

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

export const NEWEST_FIRST_SQL = sql`publish_on desc, id desc`

async function newestFirst(
  req: PayloadRequest,
  where: Where,
  limit: number,
  locale: Locale = 'es',
): Promise<Product[]> {
  const sort = ['-publishOn', '-id']
  const { docs } = await req.payload.find({
    collection: 'products',
    where,
    sort,
    limit,
    pagination: false,
    depth: 1,
    req,
  })
  return inLocale(req, docs, ['name', 'description', 'kind'], locale)
}

/** The products that a query found, with their photos. */
export async function productsInOrder(
  req: PayloadRequest,
  found: { id: number }[],
  locale?: Locale,
): Promise<Product[]> {
  if (found.length === 0) return []
  const ids = found.map(({ id }) => id)
  const docs = await newestFirst(req, { id: { in: ids } }, ids.length, locale)
  return docs.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
}

export async function newestProducts(
  { payload, today, locale }: ShopWindow,
  limit: number,
  where: Where = {},
): Promise<Product[]> {
  return newestFirst(await createLocalReq({}, payload), onSale(today, where), limit, locale)
}

/** The products of one size share the reading, so it has one to spare, for the product itself. */
export async function othersOfItsSize(window: ShopWindow, { id, size }: Product): Promise<Product[]> {
  const newest = await onceAnEdition(`newest ${size} ${window.today} ${window.locale ?? 'es'}`, () =>
    newestProducts(window, OTHERS + 1, { size: { in: fitting([size]) } }),
  )
  return newest.filter((other) => other.id !== id).slice(0, OTHERS)
}

/** A sold product keeps its page. */
export async function findProduct(
  { payload, today, locale }: ShopWindow,
  id: number,
): Promise<Product | null> {
  const where = { ...published(today), id: { equals: id } }
  const [product] = await newestFirst(await createLocalReq({}, payload), where, 1, locale)
  return product ?? null
}

export async function allOnSale({
  payload,
  today,
}: ShopWindow): Promise<Pick<Product, 'id' | 'name' | 'updatedAt'>[]> {
  const select = { name: true, updatedAt: true } as const
  return (await payload.find({ collection: 'products', where: onSale(today), select, pagination: false }))
    .docs
}
