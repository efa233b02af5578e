import type { PayloadRequest } from 'payload'

import { outgrownSize, wantedSizes } from '@/domain/alerts'
import { priceOf, sizeSlug } from '@/domain/catalogue/product'
import { AGE_SIZES } from '@/domain/catalogue/sizes'
import { type Day, dayOf } from '@/domain/days'
import type { Locale } from '@/domain/locale'
import { productPath, searchPath } from '@/features/catalogue/paths'
import { arrivalsSince } from '@/features/catalogue/queries/arrivals'
import type { Letter } from '@/features/mail/letter'
import { sourceOf } from '@/features/photos/queries/sources'
import type { Alert, Product } from '@/payload-types'
import { environment } from '@/platform/settings/environment'
import { addressIn } from '@/shop/family-locale'

import { alertsPath } from '../paths'
import { letters } from '../texts/letters'

const SHOWN = 8

/** Only the shop's own photos: another site's would tell it who reads the mail. */
function itemOf(product: Product, locale: Locale): NonNullable<Letter['items']>[number] {
  const preview = sourceOf(product.photos?.[0])?.preview
  return {
    name: product.name,
    detail: letters[locale].weekly.item({ size: sizeSlug(product.size), priceCents: priceOf(product).cents }),
    url: addressIn(locale, productPath(product)),
    picture: preview && environment().siteUrl + preview,
  }
}

/** As things stand now, or null if nothing that arrived for them is left. */
export async function writeWeeklyLetter(
  req: PayloadRequest,
  alerts: Alert[],
  { since, today, token, locale }: { since: string; today: Day; token: string; locale: Locale },
): Promise<Letter | null> {
  const sizes = wantedSizes(alerts, today)
  const { products, total } = await arrivalsSince(req, { since, today, sizes, limit: SHOWN }, locale)
  if (products.length === 0) return null

  const { paused } = await req.payload.findGlobal({ slug: 'wanted', req })
  const outgrown = alerts.map((alert) => {
    // A child who was added later than the last mail had not been followed before then.
    const from = Math.max(Date.parse(since), Date.parse(alert.confirmedAt ?? since))
    return outgrownSize(alert, dayOf(new Date(from)), today)
  })
  const toSell = paused ? [] : AGE_SIZES.filter((size) => outgrown.includes(size)).map(sizeSlug)
  const words = letters[locale].weekly
  const sell =
    toSell.length > 0 ? [words.outgrown({ sizes: toSell, url: addressIn(locale, '/vende-tu-ropa') })] : []
  return {
    subject: words.subject({ sizes: sizes.map(sizeSlug) }),
    paragraphs: [words.arrived({ count: total }), ...sell],
    items: products.map((product) => itemOf(product, locale)),
    button: { label: words.button, url: addressIn(locale, searchPath({ sizes })) },
    smallPrint: words.smallPrint,
    unsubscribe: { label: words.unsubscribe, url: addressIn(locale, alertsPath(token)) },
    language: locale,
  }
}
