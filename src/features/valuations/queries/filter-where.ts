import type { Where } from 'payload'

import { type Filter, FILTER_STATUSES } from '@/domain/valuation/progress'
import { sql } from '@/platform/database/query'

/** The valuations of which `isOwed` holds: as a table for SQL, which `closed`'s index keeps quick, and for Payload. */
export const OWED = sql`(select * from valuations
  where not closed and status = 'aceptada' and paid_on is null and not written_off)`
export const OWED_WHERE: Where = {
  status: { equals: 'aceptada' },
  paidOn: { exists: false },
  writtenOff: { equals: false },
}

export function filterWhere(filter: Filter): Where {
  if (filter === 'todos') return {}
  if (filter === 'necesita_decision') return { needsDecision: { equals: true } }
  return { status: { in: [...FILTER_STATUSES[filter]] } }
}
