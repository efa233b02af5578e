import type { MetadataRoute } from 'next'

import { productPath } from '@/features/catalogue/paths'
import { allOnSale } from '@/features/catalogue/queries/products'
import { shopWindow } from '@/features/website/queries/content'
import { ABOUT_LINKS, BUY_LINKS, HOME_LINK, LEGAL_LINKS } from '@/features/website/site/navigation'
import { absolute } from '@/features/website/site/seo'

export const dynamic = 'force-dynamic'

export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const products = await allOnSale(shopWindow())
  return [
    ...[HOME_LINK, ...BUY_LINKS, ...ABOUT_LINKS, ...LEGAL_LINKS].map(({ href }) => ({ url: absolute(href) })),
    ...products.map((product) => ({ url: absolute(productPath(product)), lastModified: product.updatedAt })),
  ]
}
