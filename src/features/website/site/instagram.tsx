import { AtSign } from 'lucide-react'
import type { ReactNode } from 'react'

import { langOf } from '@/domain/translation'
import { picturesOf } from '@/features/catalogue/site/pictures'
import { ProductPicture } from '@/features/catalogue/site/product-picture'
import type { Product, Shop } from '@/payload-types'

import { siteTexts } from '../texts/texts'
import { useLocale, useTexts } from './current-locale'
import type { Point } from './sections'
import { shopLinks } from './shop-links'

const TILTS = ['-rotate-6', 'z-10 -mx-3 -translate-y-3 rotate-1', 'rotate-6']

/** A link beside our own newest photos. An embed would tell Instagram of every visit. */
export function Instagram({ shop, copy, newest }: { shop: Shop; copy: Point; newest: Product[] }): ReactNode {
  const texts = useTexts(siteTexts)
  const { instagram } = shopLinks(shop, useLocale())
  if (!instagram) return null
  return (
    <section className="page band grid grid-cols-1 items-center gap-12 md:grid-cols-2">
      <div className="grid grid-cols-1 justify-items-start gap-4">
        <h2 lang={langOf(copy, 'title')} className="title">
          {copy.title}
        </h2>
        <p lang={langOf(copy, 'text')} className="lead">
          {copy.text}
        </p>
        <a href={instagram} rel="noreferrer" className="button">
          <AtSign size={20} aria-hidden />
          {texts.go.instagram}
        </a>
      </div>
      <div aria-hidden className="isolate flex justify-center px-2 empty:hidden">
        {newest
          .filter((product) => picturesOf(product).length > 0)
          .slice(0, TILTS.length)
          .map((product, index) => (
            <div
              key={product.id}
              className={`shadow-card w-[36%] rounded-lg bg-white p-2 pb-7 ${TILTS[index] ?? ''}`}
            >
              <ProductPicture product={product} sizes="12rem" className="rounded-sm" />
            </div>
          ))}
      </div>
    </section>
  )
}
