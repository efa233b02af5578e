import type { Where } from 'payload'

import type { Day } from '@/domain/days'
import { IN_STOCK } from '@/domain/garment/garment'

export const TABS = ['all', 'onSale', 'unpublished', 'sold'] as const
export type Tab = (typeof TABS)[number]

/**
 * A tab is one of the list's own filters, because «Seleccionar todos» deletes by those and ignores a `baseFilter`.
 * Values are text, as they come back from the address. None has the shape `or[0].and`, for which Payload unfolds its filters.
 */
export function tabFilters(today: Day): Record<Tab, Where> {
  const inStock = { 'garment.state': { in: IN_STOCK.join() } }
  return {
    all: {},
    onSale: {
      and: [
        { active: { equals: 'true' } },
        { sold: { not_equals: 'true' } },
        { publishOn: { less_than_equal: today } },
      ],
    },
    unpublished: {
      or: [
        { active: { not_equals: 'true' }, ...inStock },
        { publishOn: { greater_than: today }, ...inStock },
      ],
    },
    sold: { and: [{ sold: { equals: 'true' } }] },
  }
}
