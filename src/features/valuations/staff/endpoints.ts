// Whatever is typed at the counter is saved through these rather than through server actions, whose ids
// change with every build: a page left open across an upgrade can still save its bag.
import type { Endpoint, PayloadRequest } from 'payload'

import { parseId, uidSchema } from '@/domain/schemas'
import { explanationSchema, intakeSchema, lineSchema, newValuationSchema } from '@/domain/valuation/inputs'
import { fileOrRefusal, fileResponse, NO_STORE, statusOf } from '@/platform/requests/download'
import { readJson } from '@/platform/requests/read-json'

import type { Actor } from '../actor'
import { printBagLabel, type Printer, printReceipt, printRequest, printTags } from '../print/documents'
import { refusal } from '../refusals'
import { addLine, deleteLine, editLine } from '../use-cases/change-lines'
import { createValuation } from '../use-cases/create-valuation'
import { explainOffer } from '../use-cases/explain-offer'
import { receiveBag } from '../use-cases/receive-bag'
import { asStaff } from './as-staff'
import { readSheet } from './read-sheet'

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
      return Response.json(result, { status: result.ok ? 200 : statusOf(result), headers: NO_STORE })
    },
  }
}

function valuationId({ routeParams }: PayloadRequest): number {
  const id = parseId(routeParams?.id)
  if (id === null) throw refusal('not_found')
  return id
}

function pdfEndpoint(name: string, savedAs: string, print: Printer): Endpoint {
  return {
    method: 'get',
    path: `/:id/${name}.pdf`,
    handler: async (req) => {
      const result = await asStaff(req, 'No se pudo preparar el PDF', async (actor) => {
        const pdf = await print(actor, valuationId(req), printRequest.parse(req.query))
        return fileResponse(pdf, 'application/pdf', `${savedAs}.pdf`)
      })
      return fileOrRefusal(result)
    },
  }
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
  endpoint('post', '/intake', 'No se pudo guardar la valoración', async (actor) => {
    const outcome = await receiveBag(actor, intakeSchema.parse(await readJson(actor.req)))
    return 'id' in outcome ? readSheet(actor, outcome.id) : outcome
  }),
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
  endpoint(
    'put',
    '/:id/explanation',
    'No se pudieron guardar los cambios',
    thenSheet(async (actor, id) =>
      explainOffer(actor, id, explanationSchema.parse(await readJson(actor.req))),
    ),
  ),
  pdfEndpoint('label', 'etiqueta-de-bolsa', printBagLabel),
  pdfEndpoint('receipt', 'resguardo', printReceipt),
  pdfEndpoint('tags', 'etiquetas-de-precio', printTags),
]
