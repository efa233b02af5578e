// What this device has done and the shop has not confirmed. Steps are small and go first, so that another device
// knows which photos are on their way.
import { changesFrom } from '@/domain/edits'
import type { GarmentView } from '@/features/garments/queries/read-garments'
import { pendingQueue } from '@/ui/admin/pending-queue'
import { newUid } from '@/ui/uid'

import type { Draft } from '../drafts'
import { keptPhotos } from './kept-photos'

export type Details = Pick<GarmentView, 'size' | 'condition' | 'brand'>

export interface Step {
  key: string
  uid: string
  /** As the screen showed it. */
  garment: GarmentView
  /** What a new photo changes in it. A step without this drops the draft. */
  changes?: Partial<Details>
}

export interface Upload {
  /** Its draft's `uid`. */
  key: string
  garmentId: number
  /** Why it will never be uploaded. */
  fault?: string
}

export const steps = pendingQueue<Step>('listing-steps')
export const uploads = pendingQueue<Upload>('listing-uploads')

export function forgetPhoto(uid: string): void {
  uploads.discard(uid)
  void keptPhotos.delete(uid)
}

function forgetPhotosOf({ id }: GarmentView): void {
  for (const { key, garmentId } of uploads.read() ?? []) if (garmentId === id) forgetPhoto(key)
}

/** Without its cost, which would outlast on the device the session of whoever may see it. */
function queueStep({ garment, ...step }: Omit<Step, 'key'>): void {
  steps.add({ ...step, key: newUid(), garment: { ...garment, costCents: undefined } })
}

export async function queuePhoto(garment: GarmentView, details: Details, photo: Blob): Promise<void> {
  const uid = newUid()
  await keptPhotos.put(uid, photo)
  forgetPhotosOf(garment)
  queueStep({ uid, garment, changes: changesFrom(garment, details) })
  uploads.add({ key: uid, garmentId: garment.id })
}

export function queueDrop({ uid, garment }: Draft): void {
  forgetPhotosOf(garment)
  queueStep({ uid, garment })
}

/** The drafts as they will be once a step is saved. */
export function afterStep(drafts: Draft[], { uid, garment, changes }: Step): Draft[] {
  if (!changes) return drafts.filter((draft) => draft.uid !== uid)
  const added = { uid, garment: { ...garment, ...changes }, photo: null }
  const index = drafts.findIndex((draft) => draft.garment.id === garment.id)
  return index < 0 ? [...drafts, added] : drafts.with(index, added)
}
