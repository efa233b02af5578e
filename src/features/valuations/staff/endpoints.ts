// Whatever holds typed lines is saved through these rather than through server actions, whose ids
// change with every build: a page left open across an upgrade can still save its bag.
import type { Endpoint, PayloadRequest } from 'payload'

import { parseId, uidSchema } from '@/domain/schemas'
import { lineSchema, newValuationSchema } from '@/domain/valuation/inputs'
import { readJson } from '@/platform/read-json'

import type { Actor } from '../actor'
import { refusal } from '../refusals'
import { addLine, deleteLine, editLine } from '../use-cases/change-lines'
import { createValuation } from '../use-cases/create-valuation'
import { asStaff } from './as-staff'
import { readSheet } from './read-sheet'

const STATUS_OF: Partial<Record<string, number>> = {
  invalid: 400,
  signed_out: 401,
  staff_only: 403,
  not_found: 404,
  too_large: 413,
  broken: 500,
}

function endpoint(
  method: Endpoint['method'],
  path: string,
  whenBroken: string,
  work: (actor: Actor) => Promise<unknown>,
): Endpoint {
  return {
    method,
    path,
    handler: async (req) => {
      const result = await asStaff(req, whenBroken, work)
      const status = result.ok ? 200 : (STATUS_OF[result.code] ?? 409)
      return Response.json(result, { status, headers: { 'cache-control': 'no-store' } })
    },
  }
}

function valuationId({ routeParams }: PayloadRequest): number {
  const id = parseId(routeParams?.id)
  if (id === null) throw refusal('not_found')
  return id
}

function thenSheet(change: (actor: Actor, id: number) => Promise<void>): (actor: Actor) => Promise<unknown> {
  return async (actor) => {
    const id = valuationId(actor.req)
    await change(actor, id)
    return readSheet(actor, id)
  }
}

/** Under `/api/valuations`. */
export const valuationEndpoints: Endpoint[] = [
  endpoint('post', '/new', 'No se pudo guardar la valoración', async (actor) =>
    createValuation(actor, newValuationSchema.parse(await readJson(actor.req))),
  ),
  endpoint('get', '/:id/sheet', 'No se pudieron cargar los datos', (actor) =>
    readSheet(actor, valuationId(actor.req)),
  ),
  endpoint(
    'post',
    '/:id/lines',
    'No se pudo añadir la línea',
    thenSheet(async (actor, id) => addLine(actor, id, lineSchema.parse(await readJson(actor.req)))),
  ),
  endpoint(
    'put',
    '/:id/lines',
    'No se pudo guardar la línea',
    thenSheet(async (actor, id) => editLine(actor, id, lineSchema.parse(await readJson(actor.req)))),
  ),
  endpoint(
    'delete',
    '/:id/lines/:uid',
    'No se pudo eliminar la línea',
    thenSheet((actor, id) => deleteLine(actor, id, uidSchema.parse(actor.req.routeParams?.uid))),
  ),
]
