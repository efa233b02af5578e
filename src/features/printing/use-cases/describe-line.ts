import { refusal } from '@/features/valuations/refusals'
import { changeValuation } from '@/features/valuations/use-cases/change-valuation'
import { findLine } from '@/features/valuing/use-cases/change-lines'
import type { ValuationLine } from '@/payload-types'
import type { Actor } from '@/shop/actor'

interface AboutLine {
  id: number
  uid: string
}

/** Size and condition go on the tag and change no amount, so they stay open after the offer is sent. */
export function describeLine(
  actor: Actor,
  { id, uid, ...details }: AboutLine & Pick<ValuationLine, 'size' | 'condition'>,
): Promise<void> {
  return changeValuation(actor, id, async (_, req) => {
    const line = await findLine(req, id, uid)
    if (!line) throw refusal('unknown_line')
    const { size, condition } = { ...line, ...details }
    if (size === line.size && condition === line.condition) return null
    return {
      action: 'describeLine',
      input: null,
      detail: [line.label, size, condition].filter(Boolean).join(' · '),
      effect: () => req.payload.update({ collection: 'valuation-lines', id: line.id, data: details, req }),
    }
  })
}
