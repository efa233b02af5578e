import type { ReactNode } from 'react'

import { ACCEPTED, hasFailed, SENT } from '@/domain/valuation/state'
import { Chip, type ChipTone } from '@/ui/site/chip'

import type { FamilyValuation } from '../queries/view'
import { texts } from '../texts/es'

function toneOf(valuation: FamilyValuation): ChipTone {
  if (valuation.status === SENT) return 'waiting'
  if (valuation.status === ACCEPTED) return 'good'
  return hasFailed(valuation) ? 'bad' : 'quiet'
}

export function StatusChips({ valuation }: { valuation: FamilyValuation }): ReactNode {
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
