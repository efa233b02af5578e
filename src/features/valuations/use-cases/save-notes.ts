import { refuseConflicts } from '@/domain/edits'
import type { Actor } from '@/shop/actor'
import { changeValuation } from './change-valuation'

export function saveNotes(
  actor: Actor,
  { id, notes, seen }: { id: number; notes: string; seen?: string },
): Promise<void> {
  return changeValuation(actor, id, (valuation) => {
    const stored = valuation.notes?.trim() ?? ''
    refuseConflicts({ notes: stored }, { notes }, { notes: seen })
    return notes === stored ? null : { action: 'note', input: null, alsoSet: { notes } }
  })
}
