import { createLocalReq, type DataFromGlobalSlug } from 'payload'
import { cache } from 'react'

import { dayOf } from '@/domain/days'
import type { Locale } from '@/domain/locale'
import type { TypicalPay } from '@/domain/valuation/typical-pay'
import { waitDays } from '@/domain/valuation/wait'
import type { ShopWindow } from '@/features/catalogue/queries/products'
import { currentWait } from '@/features/intake/queries/expected-date'
import { inLocale } from '@/features/translations/queries/glossary'
import { readGlobalIn } from '@/features/translations/queries/own-texts'
import type { Page, Shop } from '@/payload-types'
import { logUnlessAway } from '@/platform/database/away'
import { onceAnEdition } from '@/platform/page-cache/once-an-edition'
import { forgetPages } from '@/platform/page-cache/store.mjs'
import { runningShop } from '@/platform/runtime/running-shop'
import { isOnTrial } from '@/shop/trial'

import { typicalPay } from './typical-pay'

/** Read once for all the pages of an edition, however many components ask. */
function reader<Slug extends 'shop' | 'pages' | 'faqs' | 'figures' | 'wanted'>(
  slug: Slug,
): (locale?: Locale) => Promise<DataFromGlobalSlug<Slug>> {
  const read = cache((locale: Locale) =>
    onceAnEdition(`${slug} ${locale}`, async () =>
      readGlobalIn(await createLocalReq({}, runningShop()), slug, locale),
    ),
  )
  return (locale = 'es') => read(locale)
}

export const readShop = reader('shop')
const readSavedPages = reader('pages')
export const readFaqs = reader('faqs')
export const readFigures = reader('figures')
export const readWanted = reader('wanted')

/** What one render shows in place of the saved copy. */
export const previewed = cache((): { pages?: Page } => ({}))

export async function readPages(locale?: Locale): Promise<Page> {
  return previewed().pages ?? readSavedPages(locale)
}

/** How many days a bag brought today would wait. A shop on trial has no real ones, ahead or behind. */
export async function readWait(): Promise<number> {
  const req = await createLocalReq({}, runningShop())
  return (await isOnTrial(req)) ? waitDays(0, { bags: 0, days: 0 }) : currentWait(req, dayOf(new Date()))
}

/** Nothing, unless the owner has chosen to show it. */
export async function readTypicalPay(locale: Locale = 'es'): Promise<TypicalPay[]> {
  if (!(await readWanted()).showPayouts) return []
  const req = await createLocalReq({}, runningShop())
  return inLocale(req, await typicalPay(req, dayOf(new Date())), ['kind'], locale)
}

export function shopWindow(locale: Locale = 'es'): ShopWindow {
  return { payload: runningShop(), today: dayOf(new Date()), locale }
}

/** For what a page can do without while the database is down. Such a page is not cached. */
export async function orElse<Value>(reading: Promise<Value>, fallback: Value): Promise<Value> {
  try {
    return await reading
  } catch (error) {
    forgetPages()
    await logUnlessAway(error, 'A public page could not be read')
    return fallback
  }
}

export function readShopOrBare(locale?: Locale): Promise<Shop> {
  return orElse(readShop(locale), { id: 0, name: 'Berriro' })
}
