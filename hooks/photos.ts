import type {
  CollectionBeforeChangeHook,
  CollectionBeforeDeleteHook,
  CollectionBeforeOperationHook,
} from 'payload'

import type { Photo } from '@/payload-types'
import { afterCommit } from '@/platform/database/transaction'
import { cleanPhoto } from '@/platform/files/clean-photo'
import { log } from '@/platform/log/logger'
import { photoStorage } from '@/platform/storage/photos'
import { severalAtOnce } from '@/platform/storage/several'

/** Swaps the upload for a clean copy before Payload sees it. */
export const cleanUpload: CollectionBeforeOperationHook = async (hook) => {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- only the value 'read' is
  if (hook.operation !== 'create' && hook.operation !== 'update') return
  const { req, args } = hook
  // A form with only a file has no data at all.
  const given = args.data as { sample?: unknown } | undefined
  // Payload would store a caller's own `url` and `filename`, and without a file would go and fetch that address.
  Object.assign(args, { data: { sample: given?.sample === true } })
  if (req.file) req.file = await cleanPhoto(req.file.data)
}

/** Payload has made the sizes by now. The files go in before their row, so that no row lacks them: all, or none. */
export const storeFiles: CollectionBeforeChangeHook<Photo> = async ({ data, req }) => {
  const photos = photoStorage()
  const stored: string[] = []
  await severalAtOnce(Object.entries({ ...data.sizes, whole: data }), async ([size, { filename }]) => {
    const content = size === 'whole' ? req.file?.data : req.payloadUploadSizes?.[size]
    if (!filename || !content) return
    await photos.put(filename, content)
    stored.push(filename)
  }).catch(async (error: unknown) => {
    await Promise.allSettled(stored.map(photos.delete))
    throw error
  })
}

/** Once the row is surely gone, for the same reason. */
export const deleteFiles: CollectionBeforeDeleteHook = async ({ id, req }) => {
  const photo = await req.payload.findByID({ collection: 'photos', id, req })
  const names = [photo, ...Object.values(photo.sizes ?? {})].flatMap(({ filename }) => filename ?? [])
  await afterCommit(req, () =>
    severalAtOnce(names, photoStorage().delete).catch((error: unknown) => {
      log('error', "A deleted photo's files are still stored", error)
    }),
  )
}
