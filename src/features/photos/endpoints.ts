import {
  addDataAndFileToRequest,
  APIError,
  createOperation,
  type Endpoint,
  type File,
  parseParams,
} from 'payload'

import { isRefusal } from '@/domain/refusal'
import { receivePhoto } from '@/platform/files/clean-photo'

/** A full disk, or a bucket that is down. Payload shows only the text of its own errors. */
function withItsCause(error: unknown): never {
  throw isRefusal(error) ? new APIError(`No se pudo subir la foto. ${error.message}`, 503, null, true) : error
}

/** In place of Payload's own `POST /api/photos`, which would decode each photo inside a transaction. */
export const uploadEndpoint: Endpoint = {
  method: 'post',
  path: '/',
  handler: async (req) => {
    const collection = req.payload.collections.photos
    const { depth, populate, select } = parseParams(req.query)
    await addDataAndFileToRequest(req)
    const create = (file?: File): Promise<unknown> => {
      req.file = file
      return createOperation({ collection, data: req.data ?? {}, depth, populate, select, req })
    }
    const doc = await (req.file ? receivePhoto(req.file.data, create) : create()).catch(withItsCause)
    const message = req.t('general:successfullyCreated', { label: collection.config.labels.singular })
    return Response.json({ doc, message }, { status: 201 })
  },
}
