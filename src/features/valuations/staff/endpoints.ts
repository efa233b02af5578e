// Whatever is typed at the counter is saved through these rather than through server actions, whose ids
// change with every build: a page left open across an upgrade can still save its bag.
import type { Endpoint, PayloadRequest } from 'payload'
import type { ZodType } from 'zod'

import { parseId, uidSchema } from '@/domain/schemas'
import { explanationSchema, intakeSchema, lineSchema, newValuationSchema } from '@/domain/valuation/inputs'
import { fileOrRefusal, fileResponse, NO_STORE, statusOf } from '@/platform/requests/download'
import { readJson } from '@/platform/requests/read-json'

import type { Actor } from '../actor'
import { printBagLabel, type Printer, printReceipt, printRequest, printTags } from '../print/documents'
import { refusal } from '../refusals'
import { addLine, deleteLine, editLine } from '../use-cases/change-lines'
import { createValuation } from '../use-cases/create-valuation'
import { countRefused, explainOffer, saveMessage } from '../use-cases/explain-offer'
import { receiveBag } from '../use-cases/receive-bag'
import { saveNotes } from '../use-cases/save-notes'
import { asStaff } from './as-staff'
import { lineEditRequest, messageRequest, notesRequest, refusedRequest } from './edit-requests'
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

function sheetEdit<Input>(
  method: Endpoint['method'],
  part: string,
  schema: ZodType<Input>,
  useCase: (actor: Actor, input: Input & { id: number }) => Promise<void>,
): Endpoint {
  const edit = thenSheet(async (actor, id) =>
    useCase(actor, { ...schema.parse(await readJson(actor.req)), id }),
  )
  return endpoint(method, `/:id/${part}`, 'No se pudieron guardar los cambios', edit)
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
  // What an open sheet asks every few seconds.
  endpoint('get', '/:id/changed-at', 'No se pudieron cargar los datos', async ({ req }) => {
    const only = { id: valuationId(req), select: { updatedAt: true }, disableErrors: true } as const
    const found = await req.payload.findByID({ collection: 'valuations', ...only, req })
    if (!found) throw refusal('not_found')
    return found.updatedAt
  }),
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
    thenSheet(async (actor, id) => editLine(actor, id, lineEditRequest.parse(await readJson(actor.req)))),
  ),
  endpoint(
    'delete',
    '/:id/lines/:uid',
    'No se pudo eliminar la línea',
    thenSheet((actor, id) => deleteLine(actor, id, uidSchema.parse(actor.req.routeParams?.uid))),
  ),
  sheetEdit('put', 'explanation', explanationSchema, (actor, { id, ...whole }) =>
    explainOffer(actor, id, whole),
  ),
  sheetEdit('post', 'refused', refusedRequest, countRefused),
  sheetEdit('put', 'message', messageRequest, saveMessage),
  sheetEdit('put', 'notes', notesRequest, saveNotes),
  pdfEndpoint('label', 'etiqueta-de-bolsa', printBagLabel),
  pdfEndpoint('receipt', 'resguardo', printReceipt),
  pdfEndpoint('tags', 'etiquetas-de-precio', printTags),
]
