import type { CodeChoice } from '../read-palette'
import { type ShownLine, shownLine } from '../editor/shown-line'
import type { Entry } from './outbox'

/** The saved lines as they will stand once the waiting changes are through. */
export function expectedLines(
  saved: ShownLine[],
  entries: Entry[],
  codes: CodeChoice[],
  netFactorBp: number,
): ShownLine[] {
  return entries.reduce((lines, { change, refusal }) => {
    if (refusal || change.kind === 'explain') return lines
    if (change.kind === 'remove') return lines.filter(({ uid }) => uid !== change.uid)
    const arrived = lines.some(({ uid }) => uid === change.line.uid)
    return arrived ? lines : [...lines, { ...shownLine(change.line, codes, netFactorBp), unsaved: true }]
  }, saved)
}
