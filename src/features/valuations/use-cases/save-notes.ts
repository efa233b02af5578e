import type { Actor } from '../actor'
import { changeValuation } from './change-valuation'

export function saveNotes(actor: Actor, { id, notes }: { id: number; notes: string }): Promise<void> {
  return changeValuation(actor, id, (valuation) =>
    notes === (valuation.notes ?? '') ? null : { action: 'note', input: null, alsoSet: { notes } },
  )
}
