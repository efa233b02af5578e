import type { PayloadRequest } from 'payload'

import { requirePermission } from '@/platform/auth/guards'
import { query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import { attempt } from '@/platform/requests/attempt'

import { lockAccount } from './accounts'
import { linkClient } from './link-client'

export interface SyncReport {
  created: number
  linked: number
  /** Accounts that were left as they are, and why. */
  problems: { email: string; reason: string }[]
}

/** Gives each confirmed account without a client the one it would get on confirming. One failure stops no other. */
export async function syncAccounts(outer: PayloadRequest, now: Date): Promise<SyncReport> {
  requirePermission(outer, 'manageAccounts')
  const loose = await query<{ id: number; email: string }>(
    outer,
    sql`select id, email from users
        where confirmed_at is not null and not exists (select 1 from clients where account_id = users.id) order by id`,
  )

  const report: SyncReport = { created: 0, linked: 0, problems: [] }
  for (const { id, email } of loose) {
    const result = await attempt(outer, 'No se pudo crear el cliente', () =>
      inTransaction(outer, async (req) => linkClient(req, await lockAccount(req, id), now)),
    )
    if (!result.ok) report.problems.push({ email, reason: result.message })
    else if (result.value === 'for_staff')
      report.problems.push({ email, reason: 'Decide tú a qué cliente corresponde' })
    else if (result.value !== 'nothing_to_do') report[result.value] += 1
  }
  return report
}
