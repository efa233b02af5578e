import { type ProductType, type Size, sizeSlug } from '@/domain/catalogue/product'

/** What a list is asked for. */
export interface Filter {
  /** Null for both sections. */
  type: ProductType | null
  /** Any of them. */
  sizes: Size[]
  /** As a slug, like the brand, so that «Zara» and «ZARA» are one. */
  kind: string
  brand: string
  text: string
  cheapestFirst: boolean
  page: number
}

export const NO_FILTER: Filter = {
  type: null,
  sizes: [],
  kind: '',
  brand: '',
  text: '',
  cheapestFirst: false,
  page: 1,
}

export function filterParams(filter: Partial<Filter>): [name: string, value: string][] {
  const { sizes, kind, brand, text, cheapestFirst, page } = { ...NO_FILTER, ...filter }
  const params: [string, string][] = [
    ...sizes.map((size): [string, string] => ['talla', sizeSlug(size)]),
    ['tipo', kind],
    ['marca', brand],
    ['q', text],
    ['orden', cheapestFirst ? 'precio' : ''],
    ['pagina', page > 1 ? String(page) : ''],
  ]
  return params.filter(([, value]) => value)
}
