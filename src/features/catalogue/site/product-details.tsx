import { MessageCircle } from 'lucide-react'
import type { ReactNode } from 'react'

import { GRADE_NAMES, GRADE_OF, priceOf, productReference } from '@/domain/catalogue/product'
import { capitalised } from '@/domain/text'
import { whatsappLink } from '@/domain/whatsapp'
import type { Product } from '@/payload-types'

import { searchPath } from '../paths'
import { texts } from '../texts/es'
import { PriceTag } from './price-tag'

interface Props {
  product: Product
  /** The page's own address, for the question that a visitor sends. */
  url: string
  whatsapp?: string | null
  /** What its condition means. */
  explanation: string
}

const words = texts.product

function Offer({ product, url, whatsapp }: Omit<Props, 'explanation'>): ReactNode {
  const reference = productReference(product.id)
  const chat = whatsappLink(whatsapp, words.question(product.name, reference, url))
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
        href={chat ?? `/contacto?prenda=${reference}#mensaje`}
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
    <div className="seam grid grid-cols-[6.5rem_minmax(0,1fr)] py-3">
      <dt className="text-ink-soft">{name}</dt>
      <dd className="font-semibold">{children}</dd>
    </div>
  )
}

export function ProductDetails({ explanation, ...offer }: Props): ReactNode {
  const { id, name, description, brand, size, condition, sold } = offer.product
  return (
    <div className="grid grid-cols-1 gap-5">
      <h1 className="text-4xl lg:text-5xl">{name}</h1>
      {sold ? (
        <div className="stitched bg-honey-soft grid justify-items-start gap-4 p-8">
          <p className="font-display text-2xl">{words.soldText}</p>
          <a href={searchPath({ sizes: [size] })} className="button">
            {words.sameSize(size)}
          </a>
        </div>
      ) : (
        <Offer {...offer} />
      )}
      {description && <p className="text-lg">{description}</p>}
      <dl>
        <Fact name={words.size}>
          {size} <span className="text-ink-soft font-normal">· {texts.centimetres(size)}</span>
        </Fact>
        {brand && <Fact name={words.brand}>{brand}</Fact>}
        <Fact name={words.condition}>
          {capitalised(condition)}
          <span className="text-ink-soft block font-normal">
            {words.onTag(GRADE_NAMES[GRADE_OF[condition]])} {explanation}
          </span>
        </Fact>
        <Fact name={words.reference}>{productReference(id)}</Fact>
      </dl>
    </div>
  )
}
