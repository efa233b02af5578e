import type { GarmentView } from '@/features/garments/queries/read-garments'

/** `same`: it was so already. `asks`: nothing is done until staff insist. `left`: undone, or only looked up. */
export type Verdict = 'done' | 'same' | 'asks' | 'left' | 'refused'

export interface Outcome {
  verdict: Verdict
  /** A few words, to be read from a distance. */
  headline: string
  detail?: string
}

export interface ScanAnswer extends Outcome {
  garment?: Pick<GarmentView, 'id' | 'state' | 'kind' | 'productName' | 'size'>
  /** The valuation, if it was a bag's label. */
  valuationId?: number
  /** Whether this scan has had an effect that can be undone. A refused correction leaves the earlier one. */
  stands: boolean
}
