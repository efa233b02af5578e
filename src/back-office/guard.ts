import { can, type Permission } from '@access/permissions'
import { redirect } from 'next/navigation'
import type { PayloadRequest } from 'payload'

import { ACCOUNT_PATH, NOT_ALLOWED_PATH, SECOND_STEP_PATH } from '@/features/accounts/paths'
import { requireCheckedSession } from '@/platform/auth/guards'
import { features } from '@/shop/feature'
import { menuEntriesOf } from '@/shop/menus'
import { firstValue, type SearchParams, withParams } from '@/ui/search-params'

export interface AdminAddress {
  segments?: string | string[]
  searchParams?: SearchParams
}

/** A generated screen needs what its menu entry does, even if its records are open to more: all staff read the codes. */
function permissionAt(req: PayloadRequest, segments: string | string[]): Permission {
  const [kind, slug = ''] = [segments].flat()
  const entry = menuEntriesOf(features(req)).find(({ href }) =>
    `${href}/`.startsWith(`/admin/${kind ?? ''}/${slug}/`),
  )
  if (entry) return entry.needs
  return kind === 'globals' ? 'configure' : 'serve'
}

/** The back office's one guard. Payload itself shows custom views to anyone. */
export function guard(
  req: PayloadRequest,
  { segments = [], searchParams = {} }: AdminAddress,
  permission = permissionAt(req, segments),
): void {
  const { user } = req
  if (can(user, permission)) return
  requireCheckedSession(req)
  if (user?.secondStep === 'due') redirect(SECOND_STEP_PATH)
  if (user) redirect(can(user, 'serve') ? NOT_ALLOWED_PATH : '/')

  const query = Object.fromEntries(
    Object.entries(searchParams).map(([name, value]) => [name, firstValue(value)]),
  )
  const next = withParams(['/admin', segments].flat().join('/'), query)
  redirect(withParams(ACCOUNT_PATH, { login: 1, next }))
}
