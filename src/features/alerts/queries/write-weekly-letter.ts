import type { PayloadRequest } from 'payload'

import { outgrownSize, wantedSizes } from '@/domain/alerts'
import { priceOf } from '@/domain/catalogue/product'
import { AGE_SIZES } from '@/domain/catalogue/sizes'
import { type Day, dayOf } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import { productPath, searchPath } from '@/features/catalogue/paths'
import { arrivalsSince } from '@/features/catalogue/queries/arrivals'
import type { Letter } from '@/features/mail/letter'
import { sourceOf } from '@/features/photos/queries/sources'
import type { Alert, Product } from '@/payload-types'
import { environment } from '@/platform/settings/environment'

import { weeklyLetter } from '../texts/letters'

const SHOWN = 8

/** Only the shop's own photos: another site's would tell it who reads the mail. */
function itemOf(product: Product, siteUrl: string): NonNullable<Letter['items']>[number] {
  const preview = sourceOf(product.photos?.[0])?.preview
  return {
    name: product.name,
    detail: `${product.size} · ${formatEuros(priceOf(product).cents)}`,
    url: siteUrl + productPath(product),
    picture: preview && siteUrl + preview,
  }
}

/** As things stand now, or null if nothing that arrived for them is left. */
export async function writeWeeklyLetter(
  req: PayloadRequest,
  alerts: Alert[],
  { since, today, alertsUrl }: { since: string; today: Day; alertsUrl: string },
): Promise<Letter | null> {
  const sizes = wantedSizes(alerts, today)
  const { products, total } = await arrivalsSince(req, { since, today, sizes, limit: SHOWN })
  if (products.length === 0) return null

  const { paused } = await req.payload.findGlobal({ slug: 'wanted', req })
  const outgrown = alerts.map((alert) => {
    // A child who was added later than the last mail had not been followed before then.
    const from = Math.max(Date.parse(since), Date.parse(alert.confirmedAt ?? since))
    return outgrownSize(alert, dayOf(new Date(from)), today)
  })
  const { siteUrl } = environment()
  return weeklyLetter({
    sizes,
    count: total,
    items: products.map((product) => itemOf(product, siteUrl)),
    outgrown: paused ? [] : AGE_SIZES.filter((size) => outgrown.includes(size)),
    urls: { list: siteUrl + searchPath({ sizes }), sell: `${siteUrl}/vende-tu-ropa`, alerts: alertsUrl },
  })
}
