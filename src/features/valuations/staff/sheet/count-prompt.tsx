'use client'

import { type ReactNode, useState } from 'react'

import { Button } from '@/ui/admin/button'
import { InputField } from '@/ui/field'
import { formValues } from '@/ui/form-values'

import { editHeaderAction } from '../actions'
import type { LiveSheet } from './use-sheet'

/** Counting is the first thing to do with a bag that came in uncounted. */
export function CountPrompt({ sheet: { id, valuation, change } }: { sheet: LiveSheet }): ReactNode {
  const [error, setError] = useState<string>()
  if (valuation.receivedCount > 0) return null

  async function save(form: HTMLFormElement): Promise<void> {
    const request = { id, client: valuation.client, date: valuation.date, ...formValues(form) }
    const problems = await change(() => editHeaderAction(request), 'Valoración guardada', ['receivedCount'])
    setError(problems?.receivedCount)
  }

  return (
    <form
      className="notice field-with-button"
      noValidate
      onSubmit={(event) => {
        event.preventDefault()
        void save(event.currentTarget)
      }}
    >
      <InputField
        name="receivedCount"
        label="¿Cuántas prendas trae la bolsa?"
        inputMode="numeric"
        autoComplete="off"
        error={error}
      />
      <div className="button-row">
        <Button type="submit">Anotar</Button>
      </div>
    </form>
  )
}
