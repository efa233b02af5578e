import { SIZES, sizeSlug, slugOf } from '@/domain/catalogue/product'
import { MAX_SEARCH_LENGTH } from '@/domain/catalogue/search-terms'
import { parseId } from '@/domain/schemas'
import { oneLine, visible } from '@/domain/text'
import { firstValue, type SearchParams } from '@/ui/search-params'

import type { Filter } from '../filter'

/** Whatever makes no sense, such as a size that the shop does not have, is no filter. */
export function readFilter(params: SearchParams): Filter {
  const text = (name: string): string =>
    oneLine(visible(firstValue(params[name]).slice(0, MAX_SEARCH_LENGTH))).toWellFormed()
  return {
    type: null,
    sizes: SIZES.filter((size) => [params.talla].flat().includes(sizeSlug(size))),
    kind: slugOf(text('tipo')),
    brand: slugOf(text('marca')),
    text: text('q'),
    cheapestFirst: text('orden') === 'precio',
    page: parseId(text('pagina')) ?? 1,
  }
}
