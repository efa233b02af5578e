// Payload builds a whole list in memory before it sends any of it. A long one is sent here as it is read.
import {
  type Collection,
  type CollectionBeforeReadHook,
  type CollectionSlug,
  findOperation,
  type PaginatedDocs,
  parseParams,
  type PayloadHandler,
  type PayloadRequest,
  type Where,
} from 'payload'

import { type Id, listIds } from '../internals/list-ids'
import { inSlices } from '../runtime/slices'
import { bodyOf } from './download'

/** Up to this many, a list is Payload's to answer. */
export const SHORT_LIST = 100

type Params = ReturnType<typeof parseParams>

/** Payload takes a limit that is not a positive number for none. */
function limitOf({ limit, pagination }: Params): number {
  if (limit === undefined) return pagination === false ? Infinity : 10
  return limit > 0 ? limit : Infinity
}

/**
 * The conditions that Payload would search with, if they find more than a short list. On the way it refuses
 * what it must, and runs the hooks and access rules that add to them.
 */
async function longListConditions(
  req: PayloadRequest,
  collection: Collection,
  params: Params,
): Promise<Where | null> {
  let conditions: Where = {}
  const note: CollectionBeforeReadHook = ({ query }) => void (conditions = query)
  const config = { ...collection.config, hooks: { ...collection.config.hooks, beforeRead: [note] } }
  const glance = { ...params, depth: 0, select: {}, pagination: false, limit: 1, page: SHORT_LIST + 1 }
  const { docs } = await findOperation({ ...glance, collection: { ...collection, config }, req })
  return docs.length > 0 ? conditions : null
}

/** What follows `docs` in Payload's answer. */
function pagingOf(params: Params, matching: number, sent: number): Omit<PaginatedDocs, 'docs'> {
  const { limit = 0, page = 1 } = params
  const paged = params.pagination !== false && limitOf(params) < Infinity
  const totalPages = paged ? Math.ceil(matching / limit) : 1
  const [hasPrevPage, hasNextPage] = [paged && page > 1, paged && page < totalPages]
  return {
    hasNextPage,
    hasPrevPage,
    limit,
    nextPage: hasNextPage ? page + 1 : null,
    page,
    pagingCounter: paged ? (page - 1) * limit + 1 : 1,
    prevPage: hasPrevPage ? page - 1 : null,
    totalDocs: paged ? matching : sent,
    totalPages,
  }
}

/** The records that matched at the start, each once and in that order. One that is deleted meanwhile is left out. */
async function* jsonOf(
  matching: Id[],
  params: Params,
  read: (ids: Id[]) => Promise<{ id: Id }[]>,
): AsyncIterable<Uint8Array> {
  const limit = limitOf(params)
  const from = limit < Infinity ? ((params.page ?? 1) - 1) * limit : 0
  // Each level of depth brings several more records with every one.
  const atOnce = params.depth ? 20 : SHORT_LIST
  let sent = 0

  yield Buffer.from('{"docs":[')
  yield* inSlices(matching.slice(from, from + limit), atOnce, async (ids) => {
    const found = new Map((await read(ids)).map((doc) => [doc.id, doc]))
    const texts = ids.flatMap((id) =>
      found.has(id) ? (sent++ ? ',' : '') + JSON.stringify(found.get(id)) : [],
    )
    return Buffer.from(texts.join(''))
  })
  yield Buffer.from(`],${JSON.stringify(pagingOf(params, matching.length, sent)).slice(1)}`)
}

function paramsOf(req: PayloadRequest): Params {
  // A copy, because parsing and validating both change what they are given.
  const all = parseParams(structuredClone(req.query))
  const { depth, draft, joins, limit, pagination, populate, select, sort, trash, where } = all
  const page = Math.max(Math.floor(all.page ?? 1) || 1, 1)
  return { depth, draft, joins, limit, page, pagination, populate, select, sort, trash, where }
}

/** Wraps Payload's handler for a collection's list. */
export function withLongLists(stock: PayloadHandler): PayloadHandler {
  return async (req) => {
    const params = paramsOf(req)
    if (limitOf(params) <= SHORT_LIST) return stock(req)
    const collection = req.payload.collections[req.routeParams?.collection as CollectionSlug]
    const where = await longListConditions(req, collection, params)
    if (!where) return stock(req)

    const matching = await listIds(req, collection.config, where, params.sort)
    const json = jsonOf(matching, params, async (ids) => {
      // It would keep every related record until the request ends.
      req.payloadDataLoader.clearAll()
      const byId = { where: { id: { in: ids } }, sort: ['id'], limit: 0, page: 1 }
      return (await findOperation({ ...params, ...byId, collection, req })).docs
    })
    return new Response(bodyOf(json), { headers: { 'content-type': 'application/json' } })
  }
}
