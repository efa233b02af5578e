// Not server actions, whose ids change with every build: scans that waited across an upgrade can still be saved.
import type { Endpoint } from 'payload'

import { parseId } from '@/domain/schemas'
import { endpoint } from '@/features/valuations/sheet-endpoint'
import { readJson } from '@/platform/requests/read-json'

import { readNewTags } from './queries/new-tags'
import { readProgress } from './queries/stocktakes'
import { readTakings } from './queries/takings'
import { endRequest, retireRequest, saleDaySchema, scanRequest, startRequest } from './requests'
import { endStocktake, retireUnseen, startStocktake } from './use-cases/run-stocktake'
import { takeScan } from './use-cases/take-scan'

export const scanningEndpoints: Endpoint[] = [
  endpoint('post', '/scanning/scans', 'No se pudo guardar la lectura', async (actor) =>
    takeScan(actor, scanRequest.parse(await readJson(actor.req))),
  ),
  endpoint('get', '/scanning/clock', 'No se pudo leer la hora', ({ now }) => Promise.resolve(now.getTime())),
  endpoint('get', '/scanning/takings', 'No se pudo calcular el total', ({ req }) =>
    readTakings(req, saleDaySchema.parse(req.query.day)),
  ),
  endpoint('get', '/scanning/new-tags', 'No se pudieron contar las etiquetas', ({ req }) => readNewTags(req)),
  endpoint('get', '/scanning/stocktake', 'No se pudo leer el recuento', ({ req }) =>
    readProgress(req, parseId(req.query.page) ?? 1),
  ),
  endpoint('post', '/scanning/stocktake', 'No se pudo empezar el recuento', async (actor) =>
    startStocktake(actor, startRequest.parse(await readJson(actor.req))),
  ),
  endpoint('put', '/scanning/stocktake', 'No se pudo guardar el recuento', async (actor) =>
    endStocktake(actor, endRequest.parse(await readJson(actor.req))),
  ),
  endpoint('post', '/scanning/stocktake/retire', 'No se pudieron retirar las prendas', async (actor) =>
    retireUnseen(actor, retireRequest.parse(await readJson(actor.req))),
  ),
]
