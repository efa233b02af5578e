import type { Payload } from 'payload'
import type { ReactNode } from 'react'

import { dayOf } from '@/domain/days'

import { ListTools } from './list-tools'
import { tabFilters } from './tabs'

export async function ListHeader({ payload }: { payload: Payload }): Promise<ReactNode> {
  const filters = tabFilters(dayOf(new Date()))
  const [onSale, unpublished] = await Promise.all([
    payload.count({ collection: 'products', where: filters.onSale }),
    payload.count({ collection: 'products', where: filters.unpublished }),
  ])
  const names = {
    all: 'Todos',
    onSale: `A la venta (${String(onSale.totalDocs)})`,
    unpublished: `Sin publicar (${String(unpublished.totalDocs)})`,
    sold: 'Vendidos',
  }
  return <ListTools filters={filters} names={names} />
}
