import type { Search } from '@/shop/feature'
import { withParams } from '@/ui/search-params'

import { clientPath, CLIENTS_PATH } from '../paths'

export const searchClients: Search = {
  async find(req, text) {
    const { docs, totalDocs } = await req.payload.find({
      collection: 'clients',
      where: { search: { like: text }, erasedOn: { exists: false } },
      select: { name: true, code: true, phone: true },
      sort: 'name',
      overrideAccess: false,
      req,
    })
    return {
      title: 'Familias',
      count: totalDocs,
      rows: docs.map(({ id, name, code, phone }) => ({
        name,
        detail: [code, phone].filter(Boolean).join(' · '),
        path: clientPath(id),
      })),
      listPath: withParams(CLIENTS_PATH, { search: text }),
    }
  },
}
