import { randomBytes } from 'node:crypto'

import { APIError, type File } from 'payload'
import sharp from 'sharp'

import { LONGEST_SIDE, MAX_PHOTO_BYTES, PHOTO_FAULTS, sizeFault, sniffPhoto } from '@/domain/photos'

import { processWide } from '../runtime/process-wide'
import { inTurn } from '../runtime/turns'

// No photo is decoded twice, and a cached decoder would keep all its memory.
sharp.cache(false)

const cleaned = processWide('cleaned photos', () => new WeakSet<Buffer>())

function refuse(fault: string): never {
  throw new APIError(fault, 400)
}

/** Sharp writes no metadata unless asked to, so the place, the date and the camera stay behind. */
async function redraw(original: Buffer): Promise<Buffer> {
  if (original.length > MAX_PHOTO_BYTES) refuse(PHOTO_FAULTS.tooLarge)
  const kind = sniffPhoto(original)
  if (kind !== 'accepted') refuse(PHOTO_FAULTS[kind])

  const image = sharp(original, { limitInputPixels: false, failOn: 'error' })
  const fault = sizeFault(await image.metadata().catch(() => refuse(PHOTO_FAULTS.damaged)))
  if (fault) refuse(fault)
  return image
    .autoOrient()
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: '#fff' })
    .jpeg({ quality: 86 })
    .toBuffer()
    .catch(() => refuse(PHOTO_FAULTS.damaged))
}

/**
 * The copy of an upload that the shop keeps. The name is random, so the photo of an unpublished product
 * cannot be guessed and the one that it came with cannot break an address.
 */
export async function cleanPhoto(upload: Buffer): Promise<File> {
  const data = cleaned.has(upload) ? upload : await redraw(upload)
  cleaned.add(data)
  return { data, size: data.length, mimetype: 'image/jpeg', name: `${randomBytes(12).toString('hex')}.jpg` }
}

/** For photos from outside: one at a time, and decoded before `store` opens its transaction. */
export function receivePhoto<Value>(upload: Buffer, store: (file: File) => Promise<Value>): Promise<Value> {
  return inTurn('photos', async () => store(await cleanPhoto(upload)))
}
