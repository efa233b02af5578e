import type { Where } from 'payload'

import { type Filter, FILTER_STATUSES } from '@/domain/valuation/progress'

export function filterWhere(filter: Filter): Where {
  if (filter === 'todos') return {}
  if (filter === 'necesita_decision') return { needsDecision: { equals: true } }
  return { status: { in: [...FILTER_STATUSES[filter]] } }
}
