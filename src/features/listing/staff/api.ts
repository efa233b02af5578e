// The browser's side of `endpoints.ts`.
import type { Day } from '@/domain/days'
import type { Result } from '@/domain/result'
import type { Found } from '@/features/garments/queries/find-by-code'
import type { GarmentView } from '@/features/garments/queries/read-garments'
import { callEndpoint, uploadToEndpoint } from '@/ui/admin/call-endpoint'
import { withParams } from '@/ui/search-params'

import type { DraftRef } from '../drafts'
import type { Bag } from '../queries/read-bags'
import type { Waiting } from '../queries/read-drafts'
import type { Outcome } from '../use-cases/publish-drafts'

const BASE = '/api/listing'

export const listingApi = {
  find: (code: string) => callEndpoint<Found>('GET', withParams(`${BASE}/find`, { code })),
  bag: (id: number) => callEndpoint<Bag>('GET', `${BASE}/bags/${String(id)}`),
  garmentsOfLine: (id: number, uid: string) =>
    callEndpoint<GarmentView[]>('PUT', `${BASE}/bags/${String(id)}/lines/${uid}`),
  waiting: () => callEndpoint<Waiting>('GET', `${BASE}/drafts`),
  add: (draft: DraftRef & Record<string, unknown>) =>
    callEndpoint<string | null>('POST', `${BASE}/add`, draft),
  drop: (draft: DraftRef) => callEndpoint<undefined>('POST', `${BASE}/drop`, draft),
  upload: (uid: string, photo: Blob, onProgress: (fraction: number) => void): Promise<Result<undefined>> =>
    uploadToEndpoint(`${BASE}/photos/${uid}`, photo, onProgress),
  publish: (drafts: DraftRef[], on?: Day) => callEndpoint<Outcome>('POST', `${BASE}/publish`, { drafts, on }),
}
