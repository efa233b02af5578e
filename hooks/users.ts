import type {
  CollectionAfterLogoutHook,
  CollectionBeforeChangeHook,
  CollectionBeforeOperationHook,
  FieldHook,
} from 'payload'

import { fullName, isStaff, type SecondStepState } from '@/domain/account'
import { fold, phoneDigits } from '@/domain/search'
import type { User } from '@/payload-types'
import { lockRow, query, sql } from '@/platform/database/query'

export const deriveUserSearch: CollectionBeforeChangeHook<User> = ({ data }) => ({
  ...data,
  search: fold([fullName(data), data.email, phoneDigits(data.phone ?? '')].join(' ')),
})

/** Worked out at each read, so that the shop's switch reaches the sessions that are already open. */
export const readSecondStep: FieldHook<User, SecondStepState, User> = async ({ siblingData: user, req }) => {
  if (!isStaff(user)) return 'off'
  const [row] = await query<{ state: SecondStepState }>(
    req,
    sql`select case when exists (select from second_steps where user_id = ${user.id} and confirmed) then 'on'
                    when exists (select from security where second_step_required) then 'due'
                    else 'off' end as state`,
  )
  return row?.state ?? 'off'
}

// Payload's refresh and logout read an account without a lock and write it all back, which would bring back a role, a
// password or a session that was taken away meanwhile. Despite its name, `afterLogout` runs before that read.

// eslint-disable-next-line @typescript-eslint/no-deprecated -- only its 'read' value is deprecated
export const lockBeforeRefresh: CollectionBeforeOperationHook = async ({ operation, req }) => {
  if (operation === 'refresh' && req.user) await lockRow(req, 'users', req.user.id)
}

export const lockBeforeLogout: CollectionAfterLogoutHook = async ({ req }) => {
  if (req.user) await lockRow(req, 'users', req.user.id)
}
