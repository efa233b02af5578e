import type { SQL } from '@payloadcms/db-postgres/drizzle'
import { createLocalReq } from 'payload'

import { type ProductType, type Size, SIZES, slugOf } from '@/domain/catalogue/product'
import { searchTerms, type Term } from '@/domain/catalogue/search-terms'
import { fitting } from '@/domain/catalogue/sizes'
import type { Product } from '@/payload-types'
import { query, sql } from '@/platform/database/query'

import type { Filter } from '../filter'
import { NEWEST_FIRST_SQL, onSaleSql, productsInOrder, type ShopWindow } from './products'

const PAGE_SIZE = 24

/** What `priceOf` gives. */
const PRICE = sql`coalesce(case when type = 'outlet' then outlet_price_cents end, price_cents)`

export interface Choice {
  slug: string
  name: string
  count: number
}

/** Each count is what choosing that instead would find, with the rest of the filter as it is. */
export interface Listing {
  filter: Filter
  products: Product[]
  total: number
  pages: number
  sizes: { size: Size; count: number }[]
  kinds: Choice[]
  brands: Choice[]
  inEverySize: number
  inBothSections: number
}

/** The garments that match the text and are alike to the other filters. */
interface Group extends Record<string, unknown> {
  type: ProductType
  size: Size
  kind: string
  brand: string
  count: number
}

type Named = 'kind' | 'brand'

function termSql({ sizes, words, beginnings }: Term): SQL {
  const patterns = [...words.map((word) => `% ${word} %`), ...beginnings.map((start) => `% ${start}%`)]
  return sql`(size = any(${sql.param(sizes)})
              or ' ' || replace(replace(search, '-', ' '), '.', ' ') || ' ' like any(${sql.param(patterns)}))`
}

function countOf(groups: Group[]): number {
  return groups.reduce((sum, { count }) => sum + count, 0)
}

/** In alphabetical order, each under its commonest spelling. */
function choicesOf(groups: Group[], field: Named): Choice[] {
  const spellings = new Map<string, number>()
  for (const group of groups) spellings.set(group[field], (spellings.get(group[field]) ?? 0) + group.count)
  const choices = new Map<string, Choice>()
  for (const [name, count] of [...spellings].sort((a, b) => b[1] - a[1])) {
    const slug = slugOf(name)
    const choice = choices.get(slug) ?? { slug, name, count: 0 }
    if (slug) choices.set(slug, { ...choice, count: choice.count + count })
  }
  return [...choices.values()].sort((a, b) => (a.slug < b.slug ? -1 : 1))
}

/** For each filter that is set, the stored values that it lets through. */
function allowedValues(filter: Filter, groups: Group[]): [field: string, values: string[]][] {
  const spellings = (field: Named): string[] =>
    [...new Set(groups.map((group) => group[field]))].filter((name) => slugOf(name) === filter[field])
  const allowed = {
    type: filter.type && [filter.type],
    size: filter.sizes.length > 0 && fitting(filter.sizes),
    kind: filter.kind && spellings('kind'),
    brand: filter.brand && spellings('brand'),
  }
  return Object.entries(allowed).flatMap(([field, values]) => (values ? [[field, values]] : []))
}

/** A page past the end, as a saved link becomes when things sell, gives the last one. */
export async function searchProducts({ payload, today }: ShopWindow, filter: Filter): Promise<Listing> {
  const req = await createLocalReq({}, payload)
  const matching = sql.join([onSaleSql(today), ...searchTerms(filter.text).map(termSql)], sql` and `)
  const groups = await query<Group>(
    req,
    sql`select type, size, coalesce(kind, '') as kind, coalesce(brand, '') as brand, count(*)::int
        from products where ${matching} group by 1, 2, 3, 4`,
  )
  const allowed = allowedValues(filter, groups)
  const foundWithout = (ignored?: string): Group[] =>
    groups.filter((group) =>
      allowed.every(([field, values]) => field === ignored || values.includes(group[field] as string)),
    )

  const total = countOf(foundWithout())
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE))
  const page = Math.min(filter.page, pages)
  const chosen = allowed.map(([field, values]) => sql`${sql.identifier(field)} = any(${sql.param(values)})`)
  const shown = await query<{ id: number }>(
    req,
    sql`select id from products where ${sql.join([matching, ...chosen], sql` and `)}
        order by ${filter.cheapestFirst ? sql`${PRICE}, ` : sql``}${NEWEST_FIRST_SQL}
        limit ${PAGE_SIZE} offset ${(page - 1) * PAGE_SIZE}`,
  )

  // What was asked for stays a choice when nothing has it, so that it can be seen and taken off.
  const choices = (field: Named): Choice[] => {
    const found = choicesOf(foundWithout(field), field)
    const isAsked = ({ slug }: Choice): boolean => slug === filter[field]
    if (!filter[field] || found.some(isAsked)) return found
    const name = choicesOf(groups, field).find(isAsked)?.name ?? filter[field]
    return [{ slug: filter[field], name, count: 0 }, ...found]
  }
  const anySize = foundWithout('size')
  return {
    filter: { ...filter, page },
    products: await productsInOrder(req, shown),
    total,
    pages,
    sizes: SIZES.map((size) => {
      const suitable = fitting([size])
      return { size, count: countOf(anySize.filter((group) => suitable.includes(group.size))) }
    }),
    kinds: choices('kind'),
    brands: choices('brand'),
    inEverySize: countOf(anySize),
    inBothSections: countOf(foundWithout('type')),
  }
}
