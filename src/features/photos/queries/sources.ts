import { photoPath } from '@/domain/photos'
import type { Photo } from '@/payload-types'
import type { PictureSource } from '@/ui/site/picture'

/** `src` is the JPEG, which every link preview can read; browsers choose among the WebP sizes. */
export function sourceOf(photo: number | Photo | null | undefined): PictureSource | null {
  if (typeof photo !== 'object' || !photo?.filename) return null
  const byWidth = new Map(
    Object.values(photo.sizes ?? {}).flatMap(({ filename, width }) =>
      filename && width ? [[width, `${photoPath(filename)} ${String(width)}w`]] : [],
    ),
  )
  return {
    src: photoPath(photo.filename),
    srcSet: [...byWidth.values()].join(', ') || undefined,
    preview: thumbnailOf(photo),
  }
}

export function thumbnailOf(photo: Photo): string {
  return photoPath(photo.sizes?.small?.filename ?? photo.filename ?? '')
}
