import { sourceOf } from '@/features/photos/queries/sources'
import type { Product } from '@/payload-types'
import type { PictureSource } from '@/ui/site/picture'

/** Its photos, or else its external image, which only the visitor's browser ever fetches. */
export function picturesOf({ photos, imageUrl }: Product): PictureSource[] {
  const own = (photos ?? []).flatMap((photo) => sourceOf(photo) ?? [])
  return own.length === 0 && imageUrl ? [{ src: imageUrl }] : own
}
