import { photoPath } from '@/domain/photos'
import { isRefusal } from '@/domain/refusal'
import type { Shop } from '@/payload-types'
import type { PrintedLogo } from '@/platform/pdf/letterhead'
import { photoStorage } from '@/platform/storage/photos'
import type { Logo } from '@/ui/logo'

import { thumbnailOf } from './sources'

/** One that is at least this much wider than it is high is taken to spell the shop's name. */
const WORDMARK_RATIO = 2

/** Of a shop that was read with a depth of 1. */
export function logoOf({ logo }: Pick<Shop, 'logo'>): (Logo & { file: string; jpeg: string }) | null {
  if (typeof logo !== 'object' || !logo?.filename || !logo.width || !logo.height) return null
  const ratio = logo.width / logo.height
  return {
    src: thumbnailOf(logo),
    file: logo.filename,
    jpeg: photoPath(logo.filename),
    ratio,
    spellsName: ratio >= WORDMARK_RATIO,
  }
}

/** A paper is printed without it while the bucket is down. */
export async function printedLogo(shop: Pick<Shop, 'logo'>): Promise<PrintedLogo | null> {
  const logo = logoOf(shop)
  if (!logo) return null
  const bytes = await photoStorage()
    .get(logo.file)
    .catch((error: unknown) => {
      if (!isRefusal(error)) throw error
    })
  return bytes ? { ...logo, bytes } : null
}
