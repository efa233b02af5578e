'use client'

import { type ReactNode, useCallback, useState } from 'react'

import { totalsOf } from '@/domain/valuation/amounts'
import type { TypedLine } from '@/domain/valuation/inputs'
import { LineTable } from '@/features/valuations/staff/line-table'
import type { LiveSheet } from '@/features/valuations/staff/sheet/use-sheet'
import { deviceStore, useStored } from '@/ui/device-store'
import { newUid } from '@/ui/uid'

import type { Palette } from '../queries/read-palette'
import { AddLinePanel } from './add-line-panel'
import { CountPrompt } from './count-prompt'
import { EditLine } from './edit-line'
import { ExplanationPanel } from './explanation-panel'
import { LineActions } from './line-actions'
import { expectedRefused } from './pending/expected'
import { PendingNotices } from './pending/notices'
import type { Pending } from './pending/use-pending'
import { useWritten } from './pending/use-written'
import type { ShownLine } from './shown-line'

interface Props {
  sheet: LiveSheet
  palette: Palette
  pending: Pending
  /** With the changes that are still on their way. */
  lines: ShownLine[]
}

/** The work on a valuation that is still open. */
export function Valuing({ sheet, palette, pending, lines }: Props): ReactNode {
  const { netFactorBp, receivedCount } = sheet.valuation
  const { push } = pending
  const message = useWritten('message', sheet, pending)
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
      <PendingNotices pending={pending} open />
      <ExplanationPanel
        refused={expectedRefused(sheet, pending.entries)}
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
