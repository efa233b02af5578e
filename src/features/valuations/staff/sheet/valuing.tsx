'use client'

import { type ReactNode, useCallback, useState } from 'react'

import { totalsOf } from '@/domain/valuation/amounts'
import type { TypedLine } from '@/domain/valuation/inputs'
import { deviceStore, useStored } from '@/ui/device-store'
import { newUid } from '@/ui/uid'

import { AddLinePanel } from '../editor/add-line-panel'
import { ExplanationPanel } from '../editor/explanation-panel'
import { LineTable } from '../editor/line-table'
import type { ShownLine } from '../editor/shown-line'
import { expectedRefused } from '../outbox/expected'
import { OutboxNotices } from '../outbox/notices'
import type { Outbox } from '../outbox/use-outbox'
import { useWritten } from '../outbox/use-written'
import type { Palette } from '../read-palette'
import { CountPrompt } from './count-prompt'
import { EditLine } from './edit-line'
import { LineActions } from './line-actions'
import type { LiveSheet } from './use-sheet'

interface Props {
  sheet: LiveSheet
  palette: Palette
  outbox: Outbox
  /** With the changes that are still on their way. */
  lines: ShownLine[]
}

/** The work on a valuation that is still open. */
export function Valuing({ sheet, palette, outbox, lines }: Props): ReactNode {
  const { netFactorBp, receivedCount } = sheet.valuation
  const { push } = outbox
  const message = useWritten('message', sheet, outbox)
  const halfTyped = deviceStore<TypedLine>(`half-typed:${String(sheet.id)}`)
  const [editing, setEditing] = useState<ShownLine | null>(null)
  const actions = useCallback(
    (line: ShownLine) => <LineActions line={line} onEdit={setEditing} push={push} />,
    [push],
  )

  return (
    <>
      <CountPrompt sheet={sheet} />
      <AddLinePanel
        {...{ palette, netFactorBp, lines, receivedCount }}
        halfTyped={useStored(halfTyped)}
        onType={halfTyped.write}
        onAdd={(line) => {
          push({ kind: 'add', line })
        }}
        onUndo={({ uid }) => {
          push({ kind: 'remove', uid })
        }}
      />
      <OutboxNotices outbox={outbox} open />
      <ExplanationPanel
        refused={expectedRefused(sheet, outbox.entries)}
        message={message}
        unaccepted={receivedCount > 0 ? receivedCount - totalsOf(lines).acceptedCount : null}
        onCount={(reason, by) => {
          push({ kind: 'count', uid: newUid(), reason, by })
        }}
      />
      <LineTable lines={lines} actions={actions} />
      {editing && (
        <EditLine
          sheet={sheet}
          codes={palette.codes}
          line={lines.find(({ uid }) => uid === editing.uid) ?? editing}
          onClose={() => {
            setEditing(null)
          }}
        />
      )}
    </>
  )
}
