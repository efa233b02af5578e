// Sizes and conditions are stored in Spanish. These are their names for a reader.
import type { Locale, Localized } from '../locale'
import { type Size, sizeSlug } from './product'

const es = {
  size: ({ months }: { months: string }) => `${months} meses`,
  conditions: {
    'como nuevo': 'como nuevo',
    excelente: 'excelente',
    'muy bueno': 'muy bueno',
    bueno: 'bueno',
  },
}

const eu: typeof es = {
  size: ({ months }) => `${months} hilabete`,
  conditions: { 'como nuevo': 'berria bezala', excelente: 'bikaina', 'muy bueno': 'oso ona', bueno: 'ona' },
}

export const catalogueNames: Localized<typeof es> = { es, eu }

export function sizeName(size: Size, locale: Locale): string {
  return catalogueNames[locale].size({ months: sizeSlug(size) })
}
