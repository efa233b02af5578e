import { refuseConflicts } from '@/domain/edits'
import { type Reason, REASONS } from '@/domain/valuation/explanation'
import type { Explanation } from '@/domain/valuation/inputs'
import { REASON_NAMES } from '@/domain/valuation/names'
import { changeValuation } from '@/features/valuations/use-cases/change-valuation'
import { isInHistory } from '@/features/valuations/use-cases/record-history'
import type { Valuation } from '@/payload-types'
import type { Actor } from '@/shop/actor'

export function isExplainedAs(valuation: Valuation, { refused, message }: Explanation): boolean {
  const sameCounts = REASONS.every((reason) => (valuation.refused?.[reason] ?? 0) === (refused[reason] ?? 0))
  return sameCounts && message === (valuation.message ?? '')
}

function describe(reason: Reason, count: number): string {
  return `${REASON_NAMES[reason]}: ${String(count)}`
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
      detail: counts.flatMap(([reason, count]) => (count > 0 ? describe(reason, count) : [])).join(', '),
    }
  })
}

/** One garment more or less, rather than a total, so that two people can count the same bag. */
export function countRefused(
  actor: Actor,
  { id, uid, reason, by }: { id: number; uid: string; reason: Reason; by: 1 | -1 },
): Promise<void> {
  return changeValuation(actor, id, async ({ refused }, req) => {
    if (await isInHistory(req, id, uid)) return null
    const count = Math.max((refused?.[reason] ?? 0) + by, 0)
    return {
      action: 'explain',
      input: null,
      alsoSet: { refused: { ...refused, [reason]: count } },
      lineUid: uid,
      detail: describe(reason, count),
    }
  })
}

export function saveMessage(
  actor: Actor,
  { id, message, seen }: { id: number; message: string; seen?: string },
): Promise<void> {
  return changeValuation(actor, id, (valuation) => {
    const stored = valuation.message ?? ''
    refuseConflicts({ message: stored }, { message }, { message: seen })
    return message === stored ? null : { action: 'explain', input: null, alsoSet: { message } }
  })
}
