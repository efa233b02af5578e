import { LONGEST_SIDE, MAX_PHOTO_BYTES, PHOTO_FAULTS, sniffPhoto } from '@/domain/photos'
import { failure, type Result } from '@/domain/result'

async function redraw(original: Blob): Promise<Blob | null> {
  const image = await createImageBitmap(original)
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height))
  const [width, height] = [Math.round(image.width * scale), Math.round(image.height * scale)]
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const pen = canvas.getContext('2d')
  if (!pen) return null
  Object.assign(pen, { fillStyle: '#fff', imageSmoothingQuality: 'high' })
  pen.fillRect(0, 0, width, height)
  pen.drawImage(image, 0, 0, width, height)
  image.close()
  return new Promise((resolve) => {
    canvas.toBlob(resolve, 'image/jpeg', 0.92)
  })
}

/** To the size that the shop keeps, so that no more is uploaded. One that the browser cannot draw goes whole. */
export async function shrinkPhoto(original: Blob): Promise<Result<Blob>> {
  const small = await redraw(original).catch(() => null)
  if (small) return { ok: true, value: small }

  if (original.size > MAX_PHOTO_BYTES) return failure('too_large', PHOTO_FAULTS.tooLarge)
  const kind = sniffPhoto(new Uint8Array(await original.slice(0, 12).arrayBuffer()))
  return kind === 'accepted' ? { ok: true, value: original } : failure('bad_photo', PHOTO_FAULTS[kind])
}
