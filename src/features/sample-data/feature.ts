import { sampleCopy } from '@/domain/copy/samples'
import type { Feature } from '@/shop/feature'

import { removeSampleDetails } from './use-cases/sample-details'

/** The trial shop, and years of work in bulk. */
export const sampleData: Feature = {
  needs: 'manageData',
  panels: { today: ['/features/sample-data/staff/sample-panel#SamplePanel'] },
  afterPractice: removeSampleDetails,
  texts: [sampleCopy],
}
