import type { PayloadRequest, Where } from 'payload'

import { numbersSought } from '@/domain/numbering'
import { foldQuery } from '@/domain/search'
import type { Valuation } from '@/payload-types'
import { query, sql } from '@/platform/database/query'

import type { StaffFilter } from '../staff/names'
import { filterWhere, OWED_WHERE } from './filter-where'

const PAGE_SIZE = 25

/** From this many digits on, a number is as likely to be part of a phone or a client code. */
const PHONE_LIKE = /^\d{5,}$/

/** Bounds the list of ids in the query. A search that finds more, such as one letter, uses the join. */
const MANY_CLIENTS = 1_000

export interface ListQuery {
  search?: string
  filter?: StaffFilter
  client?: number
  page?: number
}

export interface ValuationPage {
  rows: Valuation[]
  matching: number
  page: number
  pages: number
}

/** Asked apart: across a join, Payload's list and its count would each read every valuation. */
async function byClient(req: PayloadRequest, folded: string): Promise<Where> {
  const words = folded.split(' ').map((word) => sql`search like ${`%${word}%`}`)
  const clients = await query<{ id: number }>(
    req,
    sql`select id from clients where ${sql.join(words, sql` and `)} limit ${MANY_CLIENTS}`,
  )
  if (clients.length === MANY_CLIENTS) return { 'client.search': { like: folded } }
  return { client: { in: clients.map(({ id }) => id) } }
}

async function searchWhere(req: PayloadRequest, search: string): Promise<Where> {
  const folded = foldQuery(search)
  if (folded === '') return {}
  const byNumber = numbersSought(search)?.map(([from, to]) => ({
    number: { greater_than_equal: from, less_than_equal: to },
  }))
  if (!byNumber) return byClient(req, folded)
  return { or: PHONE_LIKE.test(search.trim()) ? [...byNumber, await byClient(req, folded)] : byNumber }
}

function staffFilterWhere(filter: StaffFilter): Where {
  if (filter === 'pagada') return { paidOn: { exists: true } }
  return filter === 'por_pagar' ? OWED_WHERE : filterWhere(filter)
}

/** Newest number first, each with its client's name and code. A page past the end gives the first. */
export async function listValuations(req: PayloadRequest, asked: ListQuery): Promise<ValuationPage> {
  const { search = '', filter = 'todos', client, page = 1 } = asked
  const ofClient: Where = client === undefined ? {} : { client: { equals: client } }
  const { docs, totalDocs, totalPages } = await req.payload.find({
    collection: 'valuations',
    where: { and: [await searchWhere(req, search), staffFilterWhere(filter), ofClient] },
    sort: '-number',
    limit: PAGE_SIZE,
    page,
    depth: 1,
    populate: { clients: { name: true, code: true } },
    overrideAccess: false,
    req,
  })
  if (docs.length === 0 && page > 1) return listValuations(req, { ...asked, page: 1 })
  return { rows: docs, matching: totalDocs, page, pages: totalPages }
}

export async function countValuations(req: PayloadRequest, where: Where = {}): Promise<number> {
  return (await req.payload.count({ collection: 'valuations', where, overrideAccess: false, req })).totalDocs
}
