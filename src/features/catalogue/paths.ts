import { type ProductType, type Size, sizeSlug, slugOf } from '@/domain/catalogue/product'
import { withParams } from '@/ui/search-params'

const LIST_PATHS: Record<ProductType, string> = { novedad: '/novedades', outlet: '/outlet' }

export function listPath(type: ProductType, size: Size | null, page = 1): string {
  return withParams(LIST_PATHS[type], { talla: size && sizeSlug(size), pagina: page > 1 ? page : null })
}

/** Only the id finds the product, so a shared link survives a change of name. */
export function productPath({ id, name }: { id: number; name: string }): string {
  return `/prenda/${[id, slugOf(name)].filter(Boolean).join('-')}`
}

export const STAFF_LIST_PATH = '/admin/collections/products'
export const NEW_PRODUCT_PATH = `${STAFF_LIST_PATH}/create`

export function editProductPath(id: number): string {
  return `${STAFF_LIST_PATH}/${String(id)}`
}
