import { locale as localeSegment } from 'next/root-params'
import { cache, use } from 'react'

import type { Locale, Localized } from '@/domain/locale'

import { readShopOrBare } from '../queries/content'

/** The language that the address asks for, which the shop may have turned off. */
async function askedLocale(): Promise<Locale> {
  // eslint-disable-next-line @typescript-eslint/no-unsafe-call -- Next writes no type: it sees only Payload's root layout.
  return (await localeSegment()) === 'eu' ? 'eu' : 'es'
}

/** The language of the page being drawn, for any server component. An action or a route handler has `localeOf(req)`. */
export const currentLocale = cache(async (): Promise<Locale> => {
  if ((await askedLocale()) === 'es') return 'es'
  // While the shop cannot be read, the address is believed.
  const { basque = true } = await readShopOrBare()
  return basque ? 'eu' : 'es'
})

export async function isLocaleOff(): Promise<boolean> {
  return (await currentLocale()) !== (await askedLocale())
}

/** `currentLocale`, for a server component that is not async. */
export function useLocale(): Locale {
  return use(currentLocale())
}

export function useTexts<Texts>(dictionary: Localized<Texts>): Texts {
  return dictionary[useLocale()]
}
