import { createLocalReq, type DataFromGlobalSlug } from 'payload'
import { cache } from 'react'

import { dayOf } from '@/domain/days'
import type { TypicalPay } from '@/domain/valuation/typical-pay'
import { waitDays } from '@/domain/valuation/wait'
import type { ShopWindow } from '@/features/catalogue/queries/products'
import { currentWait } from '@/features/intake/queries/expected-date'
import type { Faq, Figure, Page, Shop, Wanted } from '@/payload-types'
import { forgetPages } from '@/platform/page-cache/store.mjs'
import { runningShop } from '@/platform/runtime/running-shop'
import { isOnTrial } from '@/shop/trial'

import { typicalPay } from './typical-pay'

/** Read once for a render, however many components ask. */
function reader<Slug extends 'shop' | 'pages' | 'faqs' | 'figures' | 'wanted'>(
  slug: Slug,
): () => Promise<DataFromGlobalSlug<Slug>> {
  return cache(() => runningShop().findGlobal({ slug, depth: 1 }) as Promise<DataFromGlobalSlug<Slug>>)
}

export const readShop: () => Promise<Shop> = reader('shop')
export const readPages: () => Promise<Page> = reader('pages')
export const readFaqs: () => Promise<Faq> = reader('faqs')
export const readFigures: () => Promise<Figure> = reader('figures')
export const readWanted: () => Promise<Wanted> = reader('wanted')

/** How many days a bag brought today would wait. A shop on trial has no real ones, ahead or behind. */
export async function readWait(): Promise<number> {
  const req = await createLocalReq({}, runningShop())
  return (await isOnTrial(req)) ? waitDays(0, { bags: 0, days: 0 }) : currentWait(req, dayOf(new Date()))
}

/** Nothing, unless the owner has chosen to show it. */
export async function readTypicalPay(): Promise<TypicalPay[]> {
  if (!(await readWanted()).showPayouts) return []
  return typicalPay(await createLocalReq({}, runningShop()), dayOf(new Date()))
}

export function shopWindow(): ShopWindow {
  return { payload: runningShop(), today: dayOf(new Date()) }
}

/** For what a page can do without while the database is down. Such a page is not cached. */
export async function orElse<Value>(reading: Promise<Value>, fallback: Value): Promise<Value> {
  try {
    return await reading
  } catch (error) {
    runningShop().logger.error({ err: error }, 'A public page could not be read')
    forgetPages()
    return fallback
  }
}

export function readShopOrBare(): Promise<Shop> {
  return orElse(readShop(), { id: 0, name: 'Berriro' })
}
