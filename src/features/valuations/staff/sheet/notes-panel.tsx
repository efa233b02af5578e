'use client'

import { type ReactNode, useState } from 'react'

import { Button } from '@/ui/admin/button'
import { Panel } from '@/ui/admin/layout'
import { Field } from '@/ui/field'

import { saveNotesAction } from '../actions'
import type { LiveSheet } from './use-sheet'

export function NotesPanel({ sheet: { id, valuation, change } }: { sheet: LiveSheet }): ReactNode {
  // Null while nothing has been typed, so that notes saved from another screen show through.
  const [typed, setTyped] = useState<string | null>(null)
  const [error, setError] = useState<string>()
  const notes = typed ?? valuation.notes ?? ''

  async function save(): Promise<void> {
    const problems = await change(() => saveNotesAction({ id, notes }), 'Notas guardadas', ['notes'])
    setError(problems?.notes)
    if (!problems) setTyped((latest) => (latest === notes ? null : latest))
  }

  return (
    <Panel title="Notas internas">
      <Field label="Notas" hint="La familia nunca las ve." error={error} className="field--unlabelled">
        {(control) => (
          <textarea
            {...control}
            className="field__control"
            rows={4}
            value={notes}
            onChange={(event) => {
              setTyped(event.target.value)
            }}
          />
        )}
      </Field>
      <div className="button-row">
        <Button onClick={() => void save()}>Guardar Notas</Button>
      </div>
    </Panel>
  )
}
