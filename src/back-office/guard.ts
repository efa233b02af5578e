import { can, type Permission } from '@access/permissions'
import { redirect } from 'next/navigation'
import type { PayloadRequest } from 'payload'

import { ACCOUNT_PATH } from '@/features/accounts/paths'
import { firstValue, type SearchParams, withParams } from '@/ui/search-params'

export interface AdminAddress {
  segments?: string | string[]
  searchParams?: SearchParams
}

/** The back office's one guard. Payload itself shows custom views to anyone. */
export function guard(
  { user }: PayloadRequest,
  { segments = [], searchParams = {} }: AdminAddress,
  permission: Permission = 'serve',
): void {
  if (can(user, permission)) return
  if (user) redirect('/')

  const query = Object.fromEntries(
    Object.entries(searchParams).map(([name, value]) => [name, firstValue(value)]),
  )
  const next = withParams(['/admin', segments].flat().join('/'), query)
  redirect(withParams(ACCOUNT_PATH, { login: 1, next }))
}
