import type { Endpoint } from 'payload'

import { notesRequest } from './edit-requests'
import { readSheet } from './queries/read-sheet'
import { refusal } from './refusals'
import { endpoint, sheetEdit, valuationId } from './sheet-endpoint'
import { saveNotes } from './use-cases/save-notes'

/** Under `/api/valuations`. */
export const valuationEndpoints: Endpoint[] = [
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
  sheetEdit('put', 'notes', notesRequest, saveNotes),
]
