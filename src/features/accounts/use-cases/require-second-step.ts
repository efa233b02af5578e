import type { PayloadRequest } from 'payload'

import { requirePermission } from '@/platform/auth/guards'
import { inTransaction } from '@/platform/database/transaction'

import { refusal } from '../refusals'

export async function requireSecondStep(outer: PayloadRequest, required: boolean): Promise<void> {
  requirePermission(outer, 'manageAccounts')
  // Without her own, she could not reach this switch to take it back.
  if (required && outer.user?.secondStep !== 'on') throw refusal('own_second_step_first')
  await inTransaction(outer, (req) =>
    req.payload.updateGlobal({ slug: 'security', data: { secondStepRequired: required }, req }),
  )
}
