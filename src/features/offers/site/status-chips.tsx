import type { ReactNode } from 'react'

import { ACCEPTED, hasFailed, SENT } from '@/domain/valuation/state'
import { useTexts } from '@/features/website/site/current-locale'
import { Chip, type ChipTone } from '@/ui/site/chip'

import type { FamilyValuation } from '../queries/view'
import { offerTexts } from '../texts/texts'

function toneOf(valuation: FamilyValuation): ChipTone {
  if (valuation.status === SENT) return 'waiting'
  if (valuation.status === ACCEPTED) return 'good'
  return hasFailed(valuation) ? 'bad' : 'quiet'
}

export function StatusChips({ valuation }: { valuation: FamilyValuation }): ReactNode {
  const texts = useTexts(offerTexts)
  return (
    <p className="flex flex-wrap gap-2">
      <Chip tone={toneOf(valuation)}>{texts.statuses[valuation.status]}</Chip>
      {valuation.payment?.paidOn && <Chip tone="good">{texts.paid}</Chip>}
      {valuation.needsDecision && valuation.status !== SENT && (
        <Chip tone="waiting">{texts.needsDecision}</Chip>
      )}
    </p>
  )
}
