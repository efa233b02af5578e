// Everything that the public sees of the catalogue is read here, through `published`.
import type { Payload, Where } from 'payload'

import { type ProductType, type Size, SIZES } from '@/domain/catalogue/product'
import type { Day } from '@/domain/days'
import type { Product } from '@/payload-types'

const PAGE_SIZE = 24

/** The shop, on a given day. */
export interface ShopWindow {
  payload: Payload
  today: Day
}

export interface Listing {
  type: ProductType
  size: Size | null
  products: Product[]
  total: number
  page: number
  pages: number
  /** Those that the list has anything in, whichever is chosen. */
  sizes: Size[]
}

function published(today: Day): Where {
  return { active: { equals: true }, publishOn: { less_than_equal: today } }
}

function onSale(today: Day, ...conditions: Where[]): Where {
  return { and: [published(today), { sold: { not_equals: true } }, ...conditions] }
}

/** The two overlapping sizes: a garment for 0-24 months suits anyone looking within that span. */
function fitting(size: Size): Where {
  return { size: { in: size === '24-36 meses' ? [size] : [size, '0-24 meses'] } }
}

const NEWEST_FIRST = { collection: 'products' as const, sort: ['-publishOn', '-id'], depth: 1 }

/** A page past the end, as a saved link becomes when things sell, gives the last one. */
export async function listProducts(
  { payload, today }: ShopWindow,
  { type, size, page: asked }: Pick<Listing, 'type' | 'size' | 'page'>,
): Promise<Listing> {
  const ofType = { type: { equals: type } }
  const where = onSale(today, ofType, size ? { size: { equals: size } } : {})
  const { totalDocs: total } = await payload.count({ collection: 'products', where })
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE))
  const page = Math.min(asked, pages)
  const { docs: products } = await payload.find({ ...NEWEST_FIRST, where, page, limit: PAGE_SIZE })
  const { values } = await payload.findDistinct({
    collection: 'products',
    field: 'size',
    where: onSale(today, ofType),
  })
  const sizes = SIZES.filter((each) => each === size || values.some((value) => value.size === each))
  return { type, size, products, total, page, pages, sizes }
}

export async function newestProducts(
  { payload, today }: ShopWindow,
  limit: number,
  where: Where = {},
): Promise<Product[]> {
  return (await payload.find({ ...NEWEST_FIRST, where: onSale(today, where), limit })).docs
}

export function othersOfItsSize(window: ShopWindow, { id, size }: Product): Promise<Product[]> {
  return newestProducts(window, 4, { ...fitting(size), id: { not_equals: id } })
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
