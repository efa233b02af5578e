'use client'

import { type ReactNode, useCallback, useState } from 'react'

import { totalsOf } from '@/domain/valuation/amounts'
import { REASONS } from '@/domain/valuation/explanation'
import type { Explanation } from '@/domain/valuation/inputs'
import { Button } from '@/ui/admin/button'

import { sendOfferAction } from '../actions'
import { AddLinePanel } from '../editor/add-line-panel'
import { ExplanationPanel } from '../editor/explanation-panel'
import { LineTable } from '../editor/line-table'
import type { ShownLine } from '../editor/shown-line'
import { TotalsFacts } from '../editor/totals'
import { expectedLines } from '../outbox/expected-lines'
import { OutboxNotices, SaveStatus } from '../outbox/notices'
import type { Outbox } from '../outbox/use-outbox'
import type { Palette } from '../read-palette'
import { CountPrompt } from './count-prompt'
import { EditLine } from './edit-line'
import { LineActions } from './line-actions'
import { WhyNot } from './offer-actions'
import { StepButton } from './step-button'
import type { LiveSheet } from './use-sheet'

interface Props {
  sheet: LiveSheet
  palette: Palette
  outbox: Outbox
}

function useExplanation({
  sheet: { valuation },
  outbox,
}: Props): [Explanation, (typed: Explanation) => void] {
  // The server trims a message, which must not take a space from under her fingers.
  const [typed, setTyped] = useState<string | null>(null)
  const [waiting] = outbox.entries.flatMap(({ change }) =>
    change.kind === 'explain' ? change.explanation : [],
  )
  const saved = valuation.message ?? ''
  const explanation = waiting ?? {
    refused: Object.fromEntries(REASONS.map((reason) => [reason, valuation.refused?.[reason] ?? 0])),
    message: typed?.trim() === saved ? typed : saved,
  }
  return [
    explanation,
    (changed) => {
      setTyped(changed.message)
      outbox.push({ kind: 'explain', explanation: changed })
    },
  ]
}

/** The sheet of a valuation that is still open. `children` go above the totals, which stay in view. */
export function Valuing({ children, ...props }: Props & { children: ReactNode }): ReactNode {
  const { sheet, palette, outbox } = props
  const { id, valuation, can, change } = sheet
  const { netFactorBp, receivedCount } = valuation
  const [explanation, explain] = useExplanation(props)
  const lines = expectedLines(sheet.lines, outbox.entries, palette.codes, netFactorBp)
  const totals = totalsOf(lines)
  const allSaved = outbox.entries.length === 0
  const [editing, setEditing] = useState<ShownLine | null>(null)
  const { push } = outbox
  const actions = useCallback(
    (line: ShownLine) => <LineActions line={line} onEdit={setEditing} push={push} />,
    [push],
  )

  return (
    <>
      <CountPrompt sheet={sheet} />
      <AddLinePanel
        {...{ palette, netFactorBp, lines, receivedCount }}
        bag={String(id)}
        onAdd={(line) => {
          outbox.push({ kind: 'add', line })
        }}
        onUndo={({ uid }) => {
          outbox.push({ kind: 'remove', uid })
        }}
      />
      <OutboxNotices outbox={outbox} />
      <ExplanationPanel
        explanation={explanation}
        unaccepted={receivedCount > 0 ? receivedCount - totals.acceptedCount : null}
        onChange={explain}
      />
      <LineTable lines={lines} actions={actions} />
      {editing && (
        <EditLine
          sheet={sheet}
          codes={palette.codes}
          line={editing}
          onClose={() => {
            setEditing(null)
          }}
        />
      )}
      {children}
      <section className="panel summary-bar" aria-label="Totales">
        <TotalsFacts totals={totals} receivedCount={receivedCount} />
        <div className="button-row">
          <SaveStatus outbox={outbox} />
          {allSaved && <StepButton sheet={sheet} step="closeEmpty" />}
          <Button
            look="primary"
            disabled={!allSaved || !can('send')}
            onClick={() => void change(() => sendOfferAction({ id }), 'Valoración finalizada')}
          >
            Finalizar y enviar al cliente
          </Button>
        </div>
        {allSaved && <WhyNot sheet={sheet} action="send" />}
      </section>
    </>
  )
}
