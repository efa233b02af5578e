import type { Endpoint } from 'payload'

import { intakeSchema } from '@/domain/valuation/inputs'
import { findByUid } from '@/features/valuations/queries/find-by-uid'
import { readSheet } from '@/features/valuations/queries/read-sheet'
import { endpoint } from '@/features/valuations/sheet-endpoint'
import { readJson } from '@/platform/requests/read-json'

import { receiveBag } from './use-cases/receive-bag'

/** Under `/api/valuations`. */
export const intakeEndpoints: Endpoint[] = [
  endpoint('post', '/intake', 'No se pudo guardar la valoración', async (actor) => {
    const outcome = await receiveBag(actor, intakeSchema.parse(await readJson(actor.req)))
    return 'id' in outcome ? readSheet(actor, outcome.id) : outcome
  }),
  endpoint('get', '/intake/:uid', 'No se pudieron cargar los datos', async (actor) => {
    const saved = await findByUid(actor.req, intakeSchema.shape.uid.parse(actor.req.routeParams?.uid))
    return saved ? readSheet(actor, saved.id) : null
  }),
]
