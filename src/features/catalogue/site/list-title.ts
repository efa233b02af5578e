import { sizeName } from '@/domain/catalogue/names'
import type { Locale } from '@/domain/locale'

import type { Filter } from '../filter'
import { catalogueTexts } from '../texts/texts'

/** `Novedades, 3-6 meses, página 2`. */
export function listTitle(names: (string | undefined)[], { sizes, page }: Filter, locale: Locale): string {
  const parts = [
    ...names,
    ...sizes.map((size) => sizeName(size, locale)),
    page > 1 && catalogueTexts[locale].page({ count: page }),
  ]
  return parts.filter(Boolean).join(', ')
}
