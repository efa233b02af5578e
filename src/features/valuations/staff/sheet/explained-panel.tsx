import type { ReactNode } from 'react'

import { REASONS, refusedCount } from '@/domain/valuation/explanation'
import { REASON_NAMES } from '@/domain/valuation/names'
import type { Valuation } from '@/payload-types'
import { Facts, Panel } from '@/ui/admin/layout'

/** The reasons and the message that went out with the offer. */
export function ExplainedPanel({ valuation: { refused, message } }: { valuation: Valuation }): ReactNode {
  if (refusedCount(refused) === 0 && !message) return null
  const counts = REASONS.map((reason) => [REASON_NAMES[reason], refused?.[reason] || false] as const)
  return (
    <Panel title="Motivos y mensaje">
      <Facts rows={Object.fromEntries(counts)} />
      {message && <p className="written">{message}</p>}
    </Panel>
  )
}
