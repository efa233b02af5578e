import { formatDay } from '@/domain/days'
import { populated } from '@/platform/database/relation'
import type { Search } from '@/shop/feature'
import { withParams } from '@/ui/search-params'

import { valuationPath, VALUATIONS_PATH } from '../paths'
import { STATUS_NAMES } from '../staff/names'
import { listValuations } from './list-valuations'
import { findScanned } from './scan'

export const searchValuations: Search = {
  async open(req, text) {
    const id = await findScanned(req, text)
    return id ? valuationPath(id) : undefined
  },
  async find(req, search) {
    const { rows, matching } = await listValuations(req, { search })
    return {
      title: 'Bolsas',
      count: matching,
      rows: rows.map(({ id, number, client, date, status }) => ({
        name: `#${String(number)} ${client ? populated(client).name : ''}`,
        detail: `${formatDay(date)} · ${STATUS_NAMES[status]}`,
        path: valuationPath(id),
      })),
      listPath: withParams(VALUATIONS_PATH, { q: search }),
    }
  },
}
