'use client'

import { type ReactNode, type SubmitEvent, useRef, useState } from 'react'

import { formatEuros } from '@/domain/money'
import { type FieldErrors, invalidInput } from '@/domain/result'
import { lineAmounts } from '@/domain/valuation/amounts'
import { type LineInput, lineSchema, type TypedLine } from '@/domain/valuation/inputs'
import { Button } from '@/ui/admin/button'
import { Field, InputField } from '@/ui/field'
import { focusFirstError } from '@/ui/form-values'
import { newUid } from '@/ui/uid'

import type { CodeChoice } from '../read-sheet'

/** Saves a line, and gives null when it is saved or else what is wrong with it. */
export type SaveLine = (typed: TypedLine, line: LineInput) => Promise<FieldErrors | null>

interface Props {
  codes: CodeChoice[]
  netFactorBp: number
  /** The line being edited; without one, the form adds line after line. */
  editing?: TypedLine
  onSave: SaveLine
  children?: ReactNode
}

const blank = (): TypedLine => ({ uid: newUid(), price: '', quantity: '1', code: '' })

export function LineForm({ codes, netFactorBp, editing, onSave, children }: Props): ReactNode {
  const [typed, setTyped] = useState(() => editing ?? blank())
  const [errors, setErrors] = useState<FieldErrors>({})
  const [saving, setSaving] = useState(false)
  const price = useRef<HTMLInputElement>(null)

  const parsed = lineSchema.safeParse(typed)
  const costBp = codes.find(({ code }) => code === typed.code)?.costBp
  const preview =
    parsed.data && costBp !== undefined
      ? lineAmounts({ priceCents: parsed.data.price, quantity: parsed.data.quantity, costBp }, netFactorBp)
      : null

  const bind = (
    name: Exclude<keyof TypedLine, 'uid'>,
  ): { name: string; value: string; onChange: (event: { target: { value: string } }) => void } => ({
    name,
    value: typed[name],
    onChange: ({ target }) => {
      // Sending the same line again is a retry and keeps its uid; changing it makes another line.
      setTyped({ ...typed, uid: editing?.uid ?? newUid(), [name]: target.value })
      setErrors({ ...errors, [name]: undefined })
    },
  })

  async function save(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault()
    if (saving) return
    const form = event.currentTarget
    setSaving(true)
    const problems = parsed.success ? await onSave(typed, parsed.data) : invalidInput(parsed.error).fields
    setSaving(false)
    setErrors(problems ?? {})
    if (problems) {
      focusFirstError(form, problems)
    } else if (!editing) {
      setTyped(blank())
      price.current?.focus()
    }
  }

  return (
    <form className="line-form" noValidate onSubmit={(event) => void save(event)}>
      <InputField
        ref={price}
        label="PVP"
        inputMode="decimal"
        autoComplete="off"
        placeholder="19,99"
        readOnly={saving}
        error={errors.price}
        {...bind('price')}
      />
      <InputField
        label="Cantidad"
        inputMode="numeric"
        autoComplete="off"
        readOnly={saving}
        error={errors.quantity}
        {...bind('quantity')}
      />
      <Field label="Código" error={errors.code} className="line-form__code">
        {(control) => (
          <select
            className="field__control"
            {...control}
            {...bind('code')}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || !typed.code) return
              event.preventDefault()
              event.currentTarget.form?.requestSubmit()
            }}
          >
            <option value="">Selecciona…</option>
            {codes.map(({ code, label }) => (
              <option key={code} value={code}>
                {code} - {label}
              </option>
            ))}
          </select>
        )}
      </Field>
      <div className="button-row line-form__buttons">
        {children}
        <Button look="primary" type="submit">
          {editing ? 'Guardar línea' : 'Añadir Línea'}
        </Button>
      </div>
      <output className="line-form__preview muted">
        {preview &&
          `${formatEuros(preview.grossCents)} con IVA · ${formatEuros(preview.netCents)} sin IVA · ${formatEuros(preview.payoutCents)} para el cliente`}
      </output>
    </form>
  )
}
