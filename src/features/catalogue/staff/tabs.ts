import type { Where } from 'payload'

import type { Day } from '@/domain/days'
import { IN_STOCK } from '@/domain/garment/garment'

export const TABS = ['all', 'onSale', 'unpublished', 'sold'] as const
export type Tab = (typeof TABS)[number]

/** Payload's filter panel leaves a nested condition alone. It would turn a plain one's `greater_than` on a day into `equals`. */
function nested(where: Where): Where {
  return { and: [where] }
}

/**
 * A tab is the list's `where`, because «Seleccionar todos» deletes by that and ignores a `baseFilter`.
 * Values are text, as they come back from the address.
 */
export function tabFilters(today: Day): Record<Tab, Where> {
  return {
    all: {},
    onSale: nested({
      and: [
        { active: { equals: 'true' } },
        { sold: { not_equals: 'true' } },
        { publishOn: { less_than_equal: today } },
      ],
    }),
    unpublished: nested({
      and: [
        { 'garment.state': { in: IN_STOCK.join() } },
        { or: [{ active: { not_equals: 'true' } }, { publishOn: { greater_than: today } }] },
      ],
    }),
    sold: nested({ and: [{ sold: { equals: 'true' } }] }),
  }
}
