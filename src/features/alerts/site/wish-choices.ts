import { birthMonths, formatMonth, monthOf } from '@/domain/alerts'
import { sizeName } from '@/domain/catalogue/names'
import type { Size } from '@/domain/catalogue/product'
import { AGE_SIZES, formatCentimetres } from '@/domain/catalogue/sizes'
import type { Day } from '@/domain/days'
import type { Locale } from '@/domain/locale'
import { capitalised } from '@/domain/text'

import { alertTexts } from '../texts/texts'

type Option = [value: string, label: string]

/** What the form offers, worked out on the server: a cached page's browser may be in another month or language. */
export interface WishChoices {
  expected: Option[]
  born: Option[]
  sizes: { size: Size; ticked: boolean; name: string; centimetres: string }[]
  words: typeof alertTexts.es.fields
}

export function wishChoices(today: Day, locale: Locale, ticked: Size[] = []): WishChoices {
  const months = birthMonths(today).map((month): Option => [month, capitalised(formatMonth(month, locale))])
  return {
    expected: months.filter(([month]) => month > monthOf(today)),
    born: months.filter(([month]) => month <= monthOf(today)),
    sizes: AGE_SIZES.map((size) => ({
      size,
      ticked: ticked.includes(size),
      name: sizeName(size, locale),
      centimetres: formatCentimetres(size),
    })),
    words: alertTexts[locale].fields,
  }
}
