import { randomBytes } from 'node:crypto'
import { readFile } from 'node:fs/promises'

import {
  APIError,
  type CollectionBeforeChangeHook,
  type CollectionBeforeDeleteHook,
  type CollectionBeforeOperationHook,
} from 'payload'
import sharp from 'sharp'

import { LONGEST_SIDE, MAX_PHOTO_BYTES, MAX_PHOTO_PIXELS, PHOTO_FAULTS, sniffPhoto } from '@/domain/photos'
import type { Photo } from '@/payload-types'
import { photoStorage } from '@/platform/storage/photos'

function refuse(fault: keyof typeof PHOTO_FAULTS): never {
  throw new APIError(PHOTO_FAULTS[fault], 400)
}

/** Sharp writes no metadata unless asked to, so the place, the date and the camera stay behind. */
async function redraw(original: Buffer): Promise<Buffer> {
  if (original.length > MAX_PHOTO_BYTES) refuse('tooLarge')
  const kind = sniffPhoto(original)
  if (kind !== 'accepted') refuse(kind)

  const image = sharp(original, { limitInputPixels: false, failOn: 'error' })
  const { width, height } = await image.metadata().catch(() => refuse('damaged'))
  if (width * height > MAX_PHOTO_PIXELS) refuse('tooManyPixels')
  return image
    .autoOrient()
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: '#fff' })
    .jpeg({ quality: 86 })
    .toBuffer()
    .catch(() => refuse('damaged'))
}

/**
 * Swaps the upload for a clean copy before Payload sees it. The name is random, so the photo of an
 * unpublished product cannot be guessed and the one that it came with cannot break an address.
 */
export const cleanUpload: CollectionBeforeOperationHook = async (hook) => {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- only the value 'read' is
  if (hook.operation !== 'create' && hook.operation !== 'update') return
  const { req, args } = hook
  // A form with only a file has no data at all.
  const given = args.data as { sample?: unknown } | undefined
  // Payload would store a caller's own `url` and `filename`, and without a file would go and fetch that address.
  Object.assign(args, { data: { sample: given?.sample === true } })
  const { file } = req
  if (!file) return
  const data = await redraw(file.tempFilePath ? await readFile(file.tempFilePath) : file.data)
  req.file = {
    data,
    size: data.length,
    mimetype: 'image/jpeg',
    name: `${randomBytes(12).toString('hex')}.jpg`,
  }
}

/** Payload has made the sizes by now. The files go in before their row, so that no row lacks them. */
export const storeFiles: CollectionBeforeChangeHook<Photo> = async ({ data, req }) => {
  for (const [size, { filename }] of Object.entries({ ...data.sizes, whole: data })) {
    const content = size === 'whole' ? req.file?.data : req.payloadUploadSizes?.[size]
    if (filename && content) await photoStorage().put(filename, content)
  }
}

export const deleteFiles: CollectionBeforeDeleteHook = async ({ id, req }) => {
  const photo = await req.payload.findByID({ collection: 'photos', id, req })
  for (const { filename } of [photo, ...Object.values(photo.sizes ?? {})])
    if (filename) await photoStorage().delete(filename)
}
