import type { Feature } from '@/shop/feature'

import { uploadEndpoint } from './endpoints'
import { photosPresent } from './queries/book-rule'
import { photoSweep, sweepPhotos } from './use-cases/sweep-photos'

/** Uploading, serving and sweeping photos. */
export const photos: Feature = {
  collections: { photos: { endpoints: [uploadEndpoint] } },
  routines: [photoSweep],
  bookRules: [photosPresent],
  afterPractice: sweepPhotos,
}
