import type { Endpoint } from 'payload'

import { dayOf } from '@/domain/days'
import { uidSchema } from '@/domain/schemas'
import { explanationSchema, lineSchema, newValuationSchema } from '@/domain/valuation/inputs'
import { lineEditRequest, messageRequest, refusedRequest } from '@/features/valuations/edit-requests'
import { endpoint, sheetEdit, thenSheet } from '@/features/valuations/sheet-endpoint'
import { readJson } from '@/platform/requests/read-json'

import { readSales } from './queries/read-sales'
import { addLine, deleteLine, editLine } from './use-cases/change-lines'
import { createValuation } from './use-cases/create-valuation'
import { countRefused, explainOffer, saveMessage } from './use-cases/explain-offer'

/** Under `/api/valuations`. */
export const valuingEndpoints: Endpoint[] = [
  endpoint('post', '/new', 'No se pudo guardar la valoración', async (actor) =>
    createValuation(actor, newValuationSchema.parse(await readJson(actor.req))),
  ),
  endpoint('get', '/sales', 'No se pudieron cargar las ventas', ({ req, now }) => readSales(req, dayOf(now))),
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
]
