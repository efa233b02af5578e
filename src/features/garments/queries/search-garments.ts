import { dayOf } from '@/domain/days'
import { garmentName } from '@/domain/garment/names'
import { garmentNumber } from '@/domain/garment/number'
import { formatEuros } from '@/domain/money'
import type { Search } from '@/shop/feature'

import { garmentPath, garmentsPath } from '../paths'
import { findByCode } from './find-by-code'
import { listGarments } from './list-garments'

/** A code opens a garment in any state. Words look only at those on sale, which do not grow with the years. */
export const searchGarments: Search = {
  async open(req, text) {
    const found = await findByCode(req, text)
    return found.is === 'garment' ? garmentPath(found.garment.id) : undefined
  },
  async find(req, search) {
    const rule = await req.payload.findGlobal({ slug: 'settings', req })
    const asked = {
      tab: 'venta',
      search,
      valuationId: null,
      page: 1,
      rule,
      today: dayOf(new Date()),
    } as const
    const { rows, matching } = await listGarments(req, asked)
    return {
      title: 'Prendas a la venta',
      count: matching,
      rows: rows.map((garment) => ({
        name: garmentName(garment),
        detail: [garmentNumber(garment.id), garment.size, formatEuros(garment.priceCents)]
          .filter(Boolean)
          .join(' · '),
        path: garmentPath(garment.id),
      })),
      listPath: garmentsPath({ search }),
    }
  },
}
