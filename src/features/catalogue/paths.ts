import { type ProductType, type Size, slugOf } from '@/domain/catalogue/product'
import { spanishOf } from '@/domain/translation'

import { type Filter, filterParams } from './filter'

export const SEARCH_PATH = '/prendas'
export const LIST_ANCHOR = 'prendas'

const LIST_PATHS: Record<ProductType, string> = { novedad: '/novedades', outlet: '/outlet' }

/** One address for each filter, whichever way it was reached. */
export function searchPath(filter: Partial<Filter>): string {
  const params = new URLSearchParams(filterParams(filter)).toString()
  return (filter.type ? LIST_PATHS[filter.type] : SEARCH_PATH) + (params && `?${params}`)
}

export function listPath(type: ProductType, size: Size | null): string {
  return searchPath({ type, sizes: size ? [size] : [] })
}

/** Only the id finds the product, so a shared link survives a change of name. */
export function productPath(product: { id: number; name: string }): string {
  return `/prenda/${[product.id, slugOf(spanishOf(product, 'name'))].filter(Boolean).join('-')}`
}

export const STAFF_LIST_PATH = '/admin/collections/products'
export const NEW_PRODUCT_PATH = `${STAFF_LIST_PATH}/create`

export function editProductPath(id: number): string {
  return `${STAFF_LIST_PATH}/${String(id)}`
}
