'use client'

import type { ReactNode } from 'react'

import { useHeaderEdit } from '@/features/valuations/staff/sheet/use-header-edit'
import type { LiveSheet } from '@/features/valuations/staff/sheet/use-sheet'
import { Button } from '@/ui/admin/button'
import { ConflictNotice } from '@/ui/admin/conflict-notice'
import { TextInput } from '@/ui/admin/inputs'
import { ScriptedForm } from '@/ui/admin/scripted-form'
import { useUnsavedForm } from '@/ui/admin/unsaved-forms'

/** Counting is the first thing to do with a bag that came in uncounted. */
export function CountPrompt({ sheet }: { sheet: LiveSheet }): ReactNode {
  const { values, dirty, errors, conflicts, type, save, reset } = useHeaderEdit(sheet)
  const form = useUnsavedForm(dirty && 'Las prendas recibidas están sin anotar')
  if (sheet.valuation.receivedCount > 0 && !dirty) return null

  return (
    <>
      <ScriptedForm ref={form} className="notice field-with-button" onReset={reset} onSubmit={() => save()}>
        <TextInput
          label="¿Cuántas prendas trae la bolsa?"
          inputMode="numeric"
          value={values.receivedCount}
          error={errors.receivedCount}
          onChange={(receivedCount) => {
            type({ receivedCount })
          }}
        />
        <div className="button-row">
          <Button type="submit" disabled={!dirty}>
            Anotar
          </Button>
        </div>
      </ScriptedForm>
      {conflicts.map((conflict) => (
        <ConflictNotice key={conflict.label} {...conflict} />
      ))}
    </>
  )
}
