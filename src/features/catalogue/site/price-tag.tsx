import type { ReactNode } from 'react'

import type { Price } from '@/domain/catalogue/product'
import { formatEuros } from '@/domain/money'
import { useTexts } from '@/features/website/site/current-locale'

import { catalogueTexts } from '../texts/texts'

export function PriceTag({ price, large }: { price: Price; large?: boolean }): ReactNode {
  const texts = useTexts(catalogueTexts)
  return (
    <span className="relative flex flex-wrap items-baseline gap-x-2.5">
      <strong
        className={`font-display ${large ? 'text-4xl' : 'text-xl'} ${price.beforeCents ? 'text-terra-deep' : ''}`}
      >
        {formatEuros(price.cents)}
      </strong>
      {price.beforeCents && (
        <s className={`text-ink-soft ${large ? 'text-lg' : 'text-sm'}`}>
          <span className="sr-only">{texts.before} </span>
          {formatEuros(price.beforeCents)}
        </s>
      )}
    </span>
  )
}
