import type { ReactNode } from 'react'

import { langOf } from '@/domain/translation'
import { useTexts } from '@/features/website/site/current-locale'
import type { Product } from '@/payload-types'
import { Picture } from '@/ui/site/picture'

import { catalogueTexts } from '../texts/texts'
import { picturesOf } from './pictures'
import { ProductPicture, Sticker } from './product-picture'
import { ThumbnailLink } from './thumbnail-link'

const WIDTH = '(min-width: 72rem) 32rem, (min-width: 48rem) 45vw, 90vw'

/** A strip to swipe, with thumbnails that are links into it. Photos are shown whole. */
export function Gallery({ product }: { product: Product }): ReactNode {
  const texts = useTexts(catalogueTexts)
  const pictures = picturesOf(product).map((source, index) => ({
    source,
    nth: index + 1,
    id: `foto-${String(index + 1)}`,
  }))
  return (
    <div className="relative grid grid-cols-1 gap-3 md:sticky md:top-24">
      {pictures.length === 0 ? (
        <ProductPicture product={product} sizes={WIDTH} className="rounded-[2rem]" />
      ) : (
        <div
          role="group"
          aria-label={texts.product.photos}
          tabIndex={0}
          className="bg-sand flex snap-x snap-mandatory overflow-x-auto scroll-smooth rounded-[2rem] [scrollbar-width:none]"
        >
          {pictures.map(({ source, nth, id }) => (
            <div
              key={id}
              id={id}
              lang={langOf(product, 'name')}
              className="relative aspect-[4/5] w-full shrink-0 snap-center scroll-mt-24"
            >
              <Picture
                source={source}
                alt={texts.product.photo({ name: product.name, count: nth })}
                sizes={WIDTH}
                eager={nth === 1}
                className="object-contain"
              />
            </div>
          ))}
        </div>
      )}
      <Sticker product={product} />
      {pictures.length > 1 && (
        <div className="flex flex-wrap gap-2">
          {pictures.map(({ source, nth, id }) => (
            <ThumbnailLink key={id} photoId={id}>
              <Picture source={source} alt={texts.product.showPhoto({ count: nth })} sizes="4rem" />
            </ThumbnailLink>
          ))}
        </div>
      )}
    </div>
  )
}
