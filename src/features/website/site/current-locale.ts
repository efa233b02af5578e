import { locale as localeSegment } from 'next/root-params'
import { cache } from 'react'

import type { Locale } from '@/domain/locale'

import { readShopOrBare } from '../queries/content'

/** The language that the address asks for, which the shop may have turned off. */
export async function askedLocale(): Promise<Locale> {
  return (await localeSegment()) === 'eu' ? 'eu' : 'es'
}

/** The language of the page being drawn, for any server component. An action or a route handler has `localeOf(req)`. */
export const currentLocale = cache(async (): Promise<Locale> => {
  return (await askedLocale()) === 'eu' && (await readShopOrBare()).basque !== false ? 'eu' : 'es'
})
