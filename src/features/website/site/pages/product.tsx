import { sizeName, catalogueNames } from '@/domain/catalogue/names'
import { priceOf, productReference, sizeSlug } from '@/domain/catalogue/product'
import { pathIn, type Locale } from '@/domain/locale'
import { formatEuros } from '@/domain/money'
import { parseId } from '@/domain/schemas'
import { AlertInvitation } from '@/features/alerts/site/alert-invitation'
import { listPath, productPath, searchPath } from '@/features/catalogue/paths'
import { findProduct, othersOfItsSize } from '@/features/catalogue/queries/products'
import { Gallery } from '@/features/catalogue/site/gallery'
import { picturesOf } from '@/features/catalogue/site/pictures'
import { ProductDetails } from '@/features/catalogue/site/product-details'
import { ProductShelf } from '@/features/catalogue/site/product-grid'
import { catalogueTexts } from '@/features/catalogue/texts/texts'
import type { Product, Shop } from '@/payload-types'
import { JsonLd } from '@/ui/site/json-ld'

import { readPages, readShop, shopWindow } from '../../queries/content'
import { siteTexts } from '../../texts/texts'
import { OpeningHours, OpenNow } from '../opening-hours'
import type { PageLoader } from '../public-page'
import { absolute, storeData } from '../seo'
import { SiteLink } from '../site-link'

function productData(product: Product, shop: Shop, locale: Locale): object {
  return {
    '@type': 'Product',
    name: product.name,
    sku: productReference(product.id),
    description: product.description ?? undefined,
    brand: product.brand ? { '@type': 'Brand', name: product.brand } : undefined,
    size: sizeName(product.size, locale),
    image: picturesOf(product).map(({ src }) => absolute(src)),
    offers: {
      '@type': 'Offer',
      url: absolute(pathIn(locale, productPath(product))),
      price: (priceOf(product).cents / 100).toFixed(2),
      priceCurrency: 'EUR',
      itemCondition: 'https://schema.org/UsedCondition',
      availability: `https://schema.org/${product.sold ? 'SoldOut' : product.held ? 'Reserved' : 'InStoreOnly'}`,
      seller: storeData(shop, locale),
    },
  }
}

export const loadProduct: PageLoader<{ id: string }> = async (locale, params) => {
  const words = catalogueTexts[locale]
  const texts = siteTexts[locale]
  const id = parseId(params.id)
  const product = id === null ? null : await findProduct(shopWindow(locale), id)
  if (!product) return null
  const [shop, { how }, others] = await Promise.all([
    readShop(locale),
    readPages(locale),
    othersOfItsSize(shopWindow(locale), product),
  ])
  const { name, size, type, condition, sold } = product
  const path = productPath(product)

  return {
    description: {
      title: `${name}, ${sizeName(size, locale)}`,
      text: words.summary({
        name,
        size: sizeName(size, locale),
        condition: catalogueNames[locale].conditions[condition],
        price: sold ? words.product.sold : formatEuros(priceOf(product).cents),
      }),
      path,
      image: picturesOf(product)[0]?.src,
    },
    content: (
      <div className="pb-16 sm:pb-24">
        <JsonLd data={productData(product, shop, locale)} />
        <nav
          aria-label={words.product.trail}
          className="page text-ink-soft flex items-center gap-2 py-1 sm:py-3"
        >
          <SiteLink href={listPath(type, null)} className="link py-2.5">
            {words.lists[type].name}
          </SiteLink>
          <span aria-hidden>/</span>
          <SiteLink href={listPath(type, size)} className="link py-2.5">
            {sizeName(size, locale)}
          </SiteLink>
        </nav>
        <div className="page grid grid-cols-1 items-start gap-x-10 gap-y-6 md:grid-cols-2 lg:gap-x-16">
          <Gallery product={product} />
          <div className="grid grid-cols-1 gap-7">
            <ProductDetails
              product={product}
              url={absolute(pathIn(locale, path))}
              whatsapp={shop.whatsapp}
              grades={how.grades}
            />
            {!sold && (
              <section className="card grid grid-cols-1 gap-3">
                <h2 className="text-2xl">{words.product.where}</h2>
                <p className="text-ink-soft">
                  {shop.address ? words.product.inStoreAt({ address: shop.address }) : words.product.inStore}
                </p>
                <OpenNow shop={shop} />
                <OpeningHours shop={shop} />
                <SiteLink href="/contacto" className="link justify-self-start py-2.5">
                  {texts.go.visit}
                </SiteLink>
              </section>
            )}
          </div>
        </div>
        <ProductShelf
          title={words.product.others}
          products={others}
          more={{
            href: searchPath({ sizes: [size] }),
            label: words.product.sameSize({ months: sizeSlug(size) }),
          }}
        />
        {sold && (
          <div className="page pt-14 sm:pt-20">
            <AlertInvitation shop={shop} sizes={[size]} />
          </div>
        )}
      </div>
    ),
  }
}
