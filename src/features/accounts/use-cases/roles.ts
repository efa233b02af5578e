import type { PayloadRequest } from 'payload'

import { lockName } from '@/platform/database/query'

import { refusal } from '../refusals'

/** Before this account stops being an admin. */
export async function requireAnotherAdmin(req: PayloadRequest, id: number): Promise<void> {
  // Two admins removing each other at once must not both succeed.
  await lockName(req, 'staff')
  // A sample account does not count: it goes with the sample data.
  const where = { role: { equals: 'admin' }, sample: { equals: false }, id: { not_equals: id } }
  if ((await req.payload.count({ collection: 'users', where, req })).totalDocs === 0)
    throw refusal('last_admin')
}
