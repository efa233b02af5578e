// The valuation as it will stand once the waiting changes are through. One whose answer was lost may already be in it.
import type { Refused } from '@/domain/valuation/explanation'
import type { Sheet } from '@/features/valuations/queries/read-sheet'

import type { CodeChoice } from '../../queries/read-palette'
import { type ShownLine, shownLine } from '../shown-line'
import type { Entry } from './changes'

export function expectedLines(
  { lines: saved, valuation }: Sheet,
  entries: Entry[],
  codes: CodeChoice[],
): ShownLine[] {
  return entries.reduce<ShownLine[]>((lines, { change, refusal }) => {
    if (refusal) return lines
    if (change.kind === 'remove') return lines.filter(({ uid }) => uid !== change.uid)
    if (change.kind !== 'add' || lines.some(({ uid }) => uid === change.line.uid)) return lines
    return [...lines, { ...shownLine(change.line, codes, valuation.netFactorBp), unsaved: true }]
  }, saved)
}

export function expectedRefused({ valuation, history }: Sheet, entries: Entry[]): Refused {
  return entries.reduce<Refused>((refused, { change, refusal }) => {
    if (refusal || change.kind !== 'count' || history.some(({ lineUid }) => lineUid === change.uid))
      return refused
    return { ...refused, [change.reason]: Math.max((refused[change.reason] ?? 0) + change.by, 0) }
  }, valuation.refused ?? {})
}
