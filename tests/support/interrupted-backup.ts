// Importing this lets a test file act in the middle of a backup.
import { afterEach, vi } from 'vitest'

import * as snapshots from '@/features/backups/use-cases/database/snapshot'

/** `midway.work` runs once a backup has its snapshot, and before it has read any of it. */
export const midway = {}

const { withSnapshot } = snapshots
vi.spyOn(snapshots, 'withSnapshot').mockImplementation((request, read) =>
  withSnapshot(request, async (snapshot) => {
    await midway.work?.()
    return read(snapshot)
  }),
)
afterEach(() => {
  midway.work = undefined
})
