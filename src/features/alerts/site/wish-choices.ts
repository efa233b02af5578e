import { birthMonths, formatMonth, monthOf } from '@/domain/alerts'
import type { Size } from '@/domain/catalogue/product'
import { AGE_SIZES } from '@/domain/catalogue/sizes'
import type { Day } from '@/domain/days'
import { capitalised } from '@/domain/text'
import { texts as catalogueTexts } from '@/features/catalogue/texts/es'

type Option = [value: string, label: string]

/** What the form offers, worked out on the server: a cached page's browser may be in another month or language. */
export interface WishChoices {
  expected: Option[]
  born: Option[]
  sizes: [size: Size, ticked: boolean, centimetres: string][]
}

export function wishChoices(today: Day, ticked: Size[] = []): WishChoices {
  const months = birthMonths(today).map((month): Option => [month, capitalised(formatMonth(month))])
  return {
    expected: months.filter(([month]) => month > monthOf(today)),
    born: months.filter(([month]) => month <= monthOf(today)),
    sizes: AGE_SIZES.map((size) => [size, ticked.includes(size), catalogueTexts.centimetres(size)]),
  }
}
