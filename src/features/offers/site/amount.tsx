import type { ReactNode } from 'react'

import { formatEuros } from '@/domain/money'
import { hasFailed, isOpen } from '@/domain/valuation/state'
import { useTexts } from '@/features/website/site/current-locale'

import type { FamilyValuation } from '../queries/view'
import { offerTexts } from '../texts/texts'

/** The same figure in the list and on the valuation's own page. */
export function Amount({ valuation, size }: { valuation: FamilyValuation; size: string }): ReactNode {
  const texts = useTexts(offerTexts)
  if (isOpen(valuation)) return <p className="font-display text-ink-soft text-xl">{texts.underReview}</p>
  return (
    <p className={`font-display whitespace-nowrap ${size} ${hasFailed(valuation) ? 'text-ink-soft' : ''}`}>
      {formatEuros(valuation.offer?.amountCents ?? 0)}
    </p>
  )
}
