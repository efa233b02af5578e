import { GRADE_OF, priceOf, productReference } from '@/domain/catalogue/product'
import { formatEuros } from '@/domain/money'
import { parseId } from '@/domain/schemas'
import { AlertInvitation } from '@/features/alerts/site/alert-invitation'
import { listPath, productPath, searchPath } from '@/features/catalogue/paths'
import { findProduct, othersOfItsSize } from '@/features/catalogue/queries/products'
import { Gallery } from '@/features/catalogue/site/gallery'
import { picturesOf } from '@/features/catalogue/site/pictures'
import { ProductDetails } from '@/features/catalogue/site/product-details'
import { ProductShelf } from '@/features/catalogue/site/product-grid'
import { texts as words } from '@/features/catalogue/texts/es'
import type { Product, Shop } from '@/payload-types'
import { JsonLd } from '@/ui/site/json-ld'

import { readPages, readShop, shopWindow } from '../../queries/content'
import { texts } from '../../texts/es'
import { OpeningHours, OpenNow } from '../opening-hours'
import type { PageLoader } from '../public-page'
import { absolute, storeData } from '../seo'

function productData(product: Product, shop: Shop): object {
  return {
    '@type': 'Product',
    name: product.name,
    sku: productReference(product.id),
    description: product.description ?? undefined,
    brand: product.brand ? { '@type': 'Brand', name: product.brand } : undefined,
    size: product.size,
    image: picturesOf(product).map(({ src }) => absolute(src)),
    offers: {
      '@type': 'Offer',
      url: absolute(productPath(product)),
      price: (priceOf(product).cents / 100).toFixed(2),
      priceCurrency: 'EUR',
      itemCondition: 'https://schema.org/UsedCondition',
      availability: `https://schema.org/${product.sold ? 'SoldOut' : product.held ? 'Reserved' : 'InStoreOnly'}`,
      seller: storeData(shop),
    },
  }
}

export const loadProduct: PageLoader<{ id: string }> = async (params) => {
  const id = parseId(params.id)
  const product = id === null ? null : await findProduct(shopWindow(), id)
  if (!product) return null
  const [shop, { how }, others] = await Promise.all([
    readShop(),
    readPages(),
    othersOfItsSize(shopWindow(), product),
  ])
  const { name, size, type, condition, sold } = product
  const path = productPath(product)

  return {
    description: {
      title: `${name}, ${size}`,
      text: words.summary({
        name,
        size,
        condition,
        price: sold ? words.product.sold : formatEuros(priceOf(product).cents),
      }),
      path,
      image: picturesOf(product)[0]?.src,
    },
    content: (
      <div className="pb-16 sm:pb-24">
        <JsonLd data={productData(product, shop)} />
        <nav
          aria-label={words.product.trail}
          className="page text-ink-soft flex items-center gap-2 py-1 sm:py-3"
        >
          <a href={listPath(type, null)} className="link py-2.5">
            {words.lists[type].name}
          </a>
          <span aria-hidden>/</span>
          <a href={listPath(type, size)} className="link py-2.5">
            {size}
          </a>
        </nav>
        <div className="page grid grid-cols-1 items-start gap-x-10 gap-y-6 md:grid-cols-2 lg:gap-x-16">
          <Gallery product={product} />
          <div className="grid grid-cols-1 gap-7">
            <ProductDetails
              product={product}
              url={absolute(path)}
              whatsapp={shop.whatsapp}
              explanation={`${how.grades[GRADE_OF[condition]]} ${how.grades.note}`}
            />
            {!sold && (
              <section className="card grid grid-cols-1 gap-3">
                <h2 className="text-2xl">{words.product.where}</h2>
                <p className="text-ink-soft">{words.product.inStore(shop.address)}</p>
                <OpenNow shop={shop} />
                <OpeningHours shop={shop} />
                <a href="/contacto" className="link justify-self-start py-2.5">
                  {texts.go.visit}
                </a>
              </section>
            )}
          </div>
        </div>
        <ProductShelf
          title={words.product.others}
          products={others}
          more={{ href: searchPath({ sizes: [size] }), label: words.product.sameSize(size) }}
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
