import { REASONS } from '@/domain/valuation/explanation'
import type { Explanation } from '@/domain/valuation/inputs'
import { REASON_LABELS } from '@/domain/valuation/labels'
import type { Valuation } from '@/payload-types'

import type { Actor } from '../actor'
import { changeValuation } from './change-valuation'

function isExplainedAs(valuation: Valuation, { refused, message }: Explanation): boolean {
  const sameCounts = REASONS.every((reason) => (valuation.refused?.[reason] ?? 0) === (refused[reason] ?? 0))
  return sameCounts && message === (valuation.message ?? '')
}

/** Replaces the counts of refused garments and the message that go out with the offer. */
export function explainOffer(actor: Actor, id: number, explanation: Explanation): Promise<void> {
  const counts = REASONS.map((reason) => [reason, explanation.refused[reason] ?? 0] as const)
  return changeValuation(actor, id, (valuation) => {
    if (isExplainedAs(valuation, explanation)) return null
    return {
      action: 'explain',
      input: null,
      alsoSet: { refused: Object.fromEntries(counts), message: explanation.message },
      detail: counts
        .flatMap(([reason, count]) => (count > 0 ? `${REASON_LABELS[reason]}: ${String(count)}` : []))
        .join(', '),
    }
  })
}
