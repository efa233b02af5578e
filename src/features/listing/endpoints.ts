import type { Endpoint } from 'payload'
import { z } from 'zod'

import { MAX_PHOTO_BYTES, PHOTO_FAULTS } from '@/domain/photos'
import { Refusal } from '@/domain/refusal'
import { uidSchema } from '@/domain/schemas'
import { findByCode } from '@/features/garments/queries/find-by-code'
import { makeGarments } from '@/features/garments/use-cases/make-garments'
import { endpoint, valuationId } from '@/features/valuations/sheet-endpoint'
import { readBody } from '@/platform/requests/read-body'
import { readJson } from '@/platform/requests/read-json'

import { draftRef, draftSchema, publishSchema } from './drafts'
import { readBag } from './queries/read-bags'
import { readWaiting } from './queries/read-drafts'
import { attachPhoto } from './use-cases/attach-photo'
import { addDraft, dropDraft } from './use-cases/change-drafts'
import { publishDrafts } from './use-cases/publish-drafts'

const NOT_LOADED = 'No se pudieron cargar los datos'
const NOT_SAVED = 'No se pudieron guardar los cambios'

export const listingEndpoints: Endpoint[] = [
  endpoint('get', '/listing/find', NOT_LOADED, ({ req }) =>
    findByCode(req, z.string().parse(req.query.code)),
  ),
  endpoint('get', '/listing/bags/:id', NOT_LOADED, ({ req }) => readBag(req, valuationId(req))),
  endpoint('put', '/listing/bags/:id/lines/:uid', NOT_SAVED, (actor) =>
    makeGarments(actor, {
      valuationId: valuationId(actor.req),
      lineUid: uidSchema.parse(actor.req.routeParams?.uid),
    }),
  ),
  endpoint('get', '/listing/drafts', NOT_LOADED, ({ req, now }) => readWaiting(req, now)),
  endpoint('post', '/listing/add', NOT_SAVED, async (actor) =>
    addDraft(actor, draftSchema.parse(await readJson(actor.req))),
  ),
  endpoint('post', '/listing/drop', NOT_SAVED, async (actor) =>
    dropDraft(actor, draftRef.parse(await readJson(actor.req))),
  ),
  endpoint('put', '/listing/photos/:uid', 'No se pudo subir la foto', async (actor) => {
    const photo = await readBody(actor.req, MAX_PHOTO_BYTES, new Refusal('too_large', PHOTO_FAULTS.tooLarge))
    return attachPhoto(actor, uidSchema.parse(actor.req.routeParams?.uid), photo)
  }),
  endpoint('post', '/listing/publish', 'No se pudieron publicar las prendas', async (actor) =>
    publishDrafts(actor, publishSchema.parse(await readJson(actor.req))),
  ),
]
