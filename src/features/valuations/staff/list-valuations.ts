import type { PayloadRequest, Where } from 'payload'

import { numbersSought } from '@/domain/numbering'
import { foldQuery } from '@/domain/search'
import { ACCEPTED } from '@/domain/valuation/state'
import type { Valuation } from '@/payload-types'

import { filterWhere } from '../filter-where'
import type { StaffFilter } from './labels'

export const PAGE_SIZE = 25

/** From this many digits on, a number is as likely to be part of a phone or a client code. */
const PHONE_LIKE = /^\d{5,}$/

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

function searchWhere(search: string): Where {
  const folded = foldQuery(search)
  if (folded === '') return {}
  const byClient = { 'client.search': { like: folded } }
  const byNumber = numbersSought(search)?.map(([from, to]) => ({
    number: { greater_than_equal: from, less_than_equal: to },
  }))
  if (!byNumber) return byClient
  return { or: PHONE_LIKE.test(search.trim()) ? [...byNumber, byClient] : byNumber }
}

export function staffFilterWhere(filter: StaffFilter): Where {
  if (filter === 'pagada') return { paidOn: { exists: true } }
  if (filter !== 'por_pagar') return filterWhere(filter)
  return { status: { equals: ACCEPTED }, paidOn: { exists: false }, writtenOff: { equals: false } }
}

/** Newest number first, each with its client's name and code. A page past the end gives the first. */
export async function listValuations(req: PayloadRequest, query: ListQuery): Promise<ValuationPage> {
  const { search = '', filter = 'todos', client, page = 1 } = query
  const ofClient: Where = client === undefined ? {} : { client: { equals: client } }
  const { docs, totalDocs, totalPages } = await req.payload.find({
    collection: 'valuations',
    where: { and: [searchWhere(search), staffFilterWhere(filter), ofClient] },
    sort: '-number',
    limit: PAGE_SIZE,
    page,
    depth: 1,
    populate: { clients: { name: true, code: true } },
    overrideAccess: false,
    req,
  })
  if (docs.length === 0 && page > 1) return listValuations(req, { ...query, page: 1 })
  return { rows: docs, matching: totalDocs, page, pages: totalPages }
}

export async function countValuations(req: PayloadRequest, where: Where = {}): Promise<number> {
  return (await req.payload.count({ collection: 'valuations', where, overrideAccess: false, req })).totalDocs
}
