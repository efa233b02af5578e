import { MessageCircle } from 'lucide-react'
import type { ReactNode } from 'react'

import { sizeName, catalogueNames } from '@/domain/catalogue/names'
import { GRADE_NAMES, GRADE_OF, priceOf, productReference, sizeSlug } from '@/domain/catalogue/product'
import { formatCentimetres } from '@/domain/catalogue/sizes'
import { pathIn } from '@/domain/locale'
import { capitalised } from '@/domain/text'
import { langOf } from '@/domain/translation'
import { whatsappLink } from '@/domain/whatsapp'
import { useLocale } from '@/features/website/site/current-locale'
import { SiteLink } from '@/features/website/site/site-link'
import type { Page, Product } from '@/payload-types'

import { searchPath } from '../paths'
import { catalogueTexts } from '../texts/texts'
import { PriceTag } from './price-tag'

interface Props {
  product: Product
  /** The page's own address, for the question that a visitor sends. */
  url: string
  whatsapp?: string | null
  /** What each condition means. */
  grades: Page['how']['grades']
}

function Offer({ product, url, whatsapp }: Omit<Props, 'grades'>): ReactNode {
  const locale = useLocale()
  const words = catalogueTexts[locale].product
  const reference = productReference(product.id)
  const chat = whatsappLink(whatsapp, words.question({ name: product.name, reference, url }))
  return (
    <>
      <p className="flex flex-wrap items-baseline gap-x-3">
        <PriceTag price={priceOf(product)} large />
        <span className="text-ink-soft text-sm">{words.taxIncluded}</span>
      </p>
      {product.held && (
        <p className="bg-honey-soft rounded-2xl px-5 py-3">
          <strong>{words.held}.</strong> {words.heldText}
        </p>
      )}
      <a
        href={chat ?? pathIn(locale, `/contacto?prenda=${reference}#mensaje`)}
        rel="noreferrer"
        className="button min-h-14 text-lg"
      >
        <MessageCircle aria-hidden />
        {chat ? words.ask : words.askByForm}
      </a>
    </>
  )
}

function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div className="seam grid grid-cols-[7rem_minmax(0,1fr)] py-3">
      <dt className="text-ink-soft">{name}</dt>
      <dd className="font-semibold">{children}</dd>
    </div>
  )
}

export function ProductDetails({ grades, ...offer }: Props): ReactNode {
  const locale = useLocale()
  const words = catalogueTexts[locale].product
  const { product } = offer
  const { id, brand, size, condition, sold } = product
  const grade = GRADE_OF[condition]
  return (
    <div className="grid grid-cols-1 gap-5">
      <h1 lang={langOf(product, 'name')} className="text-4xl lg:text-5xl">
        {product.name}
      </h1>
      {sold ? (
        <div className="stitched bg-honey-soft grid justify-items-start gap-4 p-8">
          <p className="font-display text-2xl">{words.soldText}</p>
          <SiteLink href={searchPath({ sizes: [size] })} className="button">
            {words.sameSize({ months: sizeSlug(size) })}
          </SiteLink>
        </div>
      ) : (
        <Offer {...offer} />
      )}
      {product.description && (
        <p lang={langOf(product, 'description')} className="text-lg">
          {product.description}
        </p>
      )}
      <dl>
        <Fact name={words.size}>
          {sizeName(size, locale)}{' '}
          <span className="text-ink-soft font-normal">· {formatCentimetres(size)}</span>
        </Fact>
        {brand && <Fact name={words.brand}>{brand}</Fact>}
        <Fact name={words.condition}>
          {capitalised(catalogueNames[locale].conditions[condition])}
          <span className="text-ink-soft block font-normal">
            {words.onTag} <span lang="es">{GRADE_NAMES[grade]}</span>.{' '}
            <span lang={langOf(grades, grade)}>{grades[grade]}</span>{' '}
            <span lang={langOf(grades, 'note')}>{grades.note}</span>
          </span>
        </Fact>
        <Fact name={words.reference}>{productReference(id)}</Fact>
      </dl>
    </div>
  )
}
