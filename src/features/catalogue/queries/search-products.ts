import type { SQL } from '@payloadcms/db-postgres/drizzle'
import { createLocalReq, type PayloadRequest } from 'payload'

import { looserSearches, type Search } from '@/domain/catalogue/nearest-search'
import { type Size, SIZES, slugOf } from '@/domain/catalogue/product'
import { askedSizes, hasWordOf, searchTerms, type Term } from '@/domain/catalogue/search-terms'
import { fitting } from '@/domain/catalogue/sizes'
import type { Day } from '@/domain/days'
import type { Locale } from '@/domain/locale'
import type { Glossary } from '@/domain/translation'
import { inLocale, readGlossary } from '@/features/translations/queries/glossary'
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
  /** For a typed search that finds nothing in any size, the closest that finds something. */
  nearest: (Search & { count: number }) | null
}

const FIELDS = ['type', 'size', 'kind', 'brand'] as const
type Field = (typeof FIELDS)[number]

/** For each filter that is set, the stored values that it lets through. */
type Allowed = Partial<Record<Field, string[]>>

/** How many garments have that value, and pass the filters on the other fields. */
interface Tally extends Record<string, unknown> {
  field: Field
  value: string
  count: number
}

/** What a typed search goes by. A Spanish one has an empty glossary. */
interface Context {
  today: Day
  locale: Locale
  glossary: Glossary
}

/** The glossary's Basque is stored in no product, so it is searched here and its Spanish in the database. */
function termSql(term: Term, glossary: Glossary): SQL {
  const { sizes, words, beginnings } = term
  const translated = sql.param([...glossary].flatMap(([es, eu]) => (hasWordOf(term, eu) ? es : [])))
  const patterns = [...words.map((word) => `% ${word} %`), ...beginnings.map((start) => `% ${start}%`)]
  return sql`(size = any(${sql.param(sizes)})
              or (name_eu is null and name = any(${translated})) or kind = any(${translated})
              or ' ' || replace(replace(search, '-', ' '), '.', ' ') || ' ' like any(${sql.param(patterns)}))`
}

function matchingSql(text: string, { today, locale, glossary }: Context): SQL {
  const terms = searchTerms(text, locale).map((term) => termSql(term, glossary))
  return sql.join([onSaleSql(today), ...terms], sql` and `)
}

function allowedSql(allowed: Allowed, ignored?: Field): SQL {
  const conditions = FIELDS.flatMap((field) =>
    allowed[field] && field !== ignored
      ? sql`${sql.identifier(field)} = any(${sql.param(allowed[field])})`
      : [],
  )
  return sql.join([sql`true`, ...conditions], sql` and `)
}

async function allowedValues(req: PayloadRequest, filter: Filter, today: Day): Promise<Allowed> {
  const spellings = async (field: 'kind' | 'brand'): Promise<string[] | undefined> => {
    if (!filter[field]) return undefined
    const stored = await query<{ name: string | null }>(
      req,
      sql`select distinct ${sql.identifier(field)} as name from products where ${onSaleSql(today)}`,
    )
    return stored.flatMap(({ name }) => (name && slugOf(name) === filter[field] ? name : []))
  }
  return {
    type: filter.type ? [filter.type] : undefined,
    size: filter.sizes.length > 0 ? fitting(filter.sizes) : undefined,
    kind: await spellings('kind'),
    brand: await spellings('brand'),
  }
}

/** Commonest first. */
function tally(req: PayloadRequest, matching: SQL, allowed: Allowed): Promise<Tally[]> {
  const tallies = FIELDS.map((field) => {
    const column = sql.identifier(field)
    return sql`select ${field}::text as field, ${column}::text as value, count(*)::int as count from found
               where ${column} is not null and ${allowedSql(allowed, field)} group by ${column}`
  })
  return query<Tally>(
    req,
    sql`with found as (select type, size, kind, brand from products where ${matching})
        ${sql.join(tallies, sql` union all `)} order by count desc, value`,
  )
}

function countOf(tallies: Tally[], field: Field, values?: string[]): number {
  return tallies
    .filter((each) => each.field === field && (values?.includes(each.value) ?? true))
    .reduce((sum, { count }) => sum + count, 0)
}

/**
 * Each under its commonest spelling. What was asked for stays a choice when nothing has it,
 * so that it can be seen and taken off.
 */
function choicesOf(tallies: Tally[], field: 'kind' | 'brand', filter: Filter, allowed: Allowed): Choice[] {
  const asked = { value: allowed[field]?.[0] ?? filter[field], count: 0 }
  const choices = new Map<string, Choice>()
  for (const { value: name, count } of [...tallies.filter((each) => each.field === field), asked]) {
    const slug = slugOf(name)
    const choice = choices.get(slug) ?? { slug, name, count: 0 }
    if (slug) choices.set(slug, { ...choice, count: choice.count + count })
  }
  return [...choices.values()]
}

function alphabetical(choices: Choice[]): Choice[] {
  return choices.sort((a, b) => (slugOf(a.name) < slugOf(b.name) ? -1 : 1))
}

async function nearestSearch(
  req: PayloadRequest,
  filter: Filter,
  context: Context,
): Promise<Listing['nearest']> {
  const stocked = await query<{ texts: string[] }>(
    req,
    sql`select distinct array_remove(array[name, name_eu, brand, kind], null)::text[] as texts
        from products where ${onSaleSql(context.today)} order by 1`,
  )
  const names = stocked
    .flatMap(({ texts }) => texts)
    .flatMap((text) => [text, context.glossary.get(text) ?? ''])
  const asked = { text: filter.text, sizes: askedSizes(filter) }
  for (const search of looserSearches(asked, names, context.locale)) {
    const size = search.sizes.length > 0 ? fitting(search.sizes) : undefined
    const [found] = await query<{ count: number }>(
      req,
      sql`select count(*)::int as count from products where ${matchingSql(search.text, context)} and ${allowedSql({ size })}`,
    )
    if (found?.count) return { ...search, count: found.count }
  }
  return null
}

/** A page past the end, as a saved link becomes when things sell, gives the last one. */
export async function searchProducts(
  { payload, today, locale = 'es' }: ShopWindow,
  filter: Filter,
): Promise<Listing> {
  const req = await createLocalReq({}, payload)
  const glossary = filter.text && locale === 'eu' ? await readGlossary(req) : new Map<string, string>()
  const context = { today, locale, glossary }
  const matching = matchingSql(filter.text, context)
  const allowed = await allowedValues(req, filter, today)
  const tallies = await tally(req, matching, allowed)

  const total = countOf(tallies, 'type', allowed.type)
  const inEverySize = countOf(tallies, 'size')
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE))
  const page = Math.min(filter.page, pages)
  const shown = await query<{ id: number }>(
    req,
    sql`select id from products where ${matching} and ${allowedSql(allowed)}
        order by ${filter.cheapestFirst ? sql`${PRICE}, ` : sql``}${NEWEST_FIRST_SQL}
        limit ${PAGE_SIZE} offset ${(page - 1) * PAGE_SIZE}`,
  )

  return {
    filter: { ...filter, page },
    products: await productsInOrder(req, shown, locale),
    total,
    pages,
    sizes: SIZES.map((size) => ({ size, count: countOf(tallies, 'size', fitting([size])) })),
    kinds: alphabetical(await inLocale(req, choicesOf(tallies, 'kind', filter, allowed), ['name'], locale)),
    brands: alphabetical(choicesOf(tallies, 'brand', filter, allowed)),
    inEverySize,
    inBothSections: countOf(tallies, 'type'),
    nearest: filter.text && inEverySize === 0 ? await nearestSearch(req, filter, context) : null,
  }
}
