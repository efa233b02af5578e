import type { MetadataRoute } from 'next'

import { LOCALES } from '@/domain/locale'
import { productPath } from '@/features/catalogue/paths'
import { allOnSale } from '@/features/catalogue/queries/products'
import { readShop, shopWindow } from '@/features/website/queries/content'
import { PUBLIC_LINKS } from '@/features/website/site/navigation'
import { absolute, translationsOf } from '@/features/website/site/seo'

export const dynamic = 'force-dynamic'

export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const [{ basque }, products] = await Promise.all([readShop(), allOnSale(shopWindow())])
  const pages = [
    ...PUBLIC_LINKS.map(({ href }) => ({ path: href })),
    ...products.map((product) => ({ path: productPath(product), lastModified: product.updatedAt })),
  ]
  return pages.flatMap(({ path, ...page }) => {
    if (!basque) return { ...page, url: absolute(path) }
    const languages = translationsOf(path)
    return LOCALES.map((locale) => ({ ...page, url: languages[locale], alternates: { languages } }))
  })
}
