'use client'

import type { KeyboardEvent, ReactNode, Ref } from 'react'

import { formatEuros } from '@/domain/money'
import type { FieldErrors } from '@/domain/result'
import { lineSchema, type TypedLine } from '@/domain/valuation/inputs'
import { Field, InputField } from '@/ui/field'

import type { CodeChoice } from '../read-palette'
import { shownLine } from './shown-line'

interface Props {
  codes: CodeChoice[]
  netFactorBp: number
  typed: TypedLine
  errors: FieldErrors
  priceRef?: Ref<HTMLInputElement>
  onChange: (change: Partial<TypedLine>) => void
  onSubmit: (form: HTMLFormElement) => void
  /** Its buttons. */
  children: ReactNode
}

/** The code comes straight after the price, so that a line is price, Enter or Tab, code, Enter. */
export function LineForm(props: Props): ReactNode {
  const { codes, netFactorBp, typed, errors, priceRef, onChange, onSubmit, children } = props
  const preview = lineSchema.safeParse(typed).success ? shownLine(typed, codes, netFactorBp) : null

  const bind = (
    name: Exclude<keyof TypedLine, 'uid'>,
  ): { name: string; value: string; onChange: (event: { target: { value: string } }) => void } => ({
    name,
    value: typed[name],
    onChange: ({ target }) => {
      onChange({ [name]: target.value })
    },
  })

  function moveToCode(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key !== 'Enter' || typed.code) return
    event.preventDefault()
    event.currentTarget.form?.querySelector('select')?.focus()
  }

  function submitFromCode(event: KeyboardEvent<HTMLSelectElement>): void {
    if (event.key !== 'Enter' || !typed.code) return
    event.preventDefault()
    event.currentTarget.form?.requestSubmit()
  }

  return (
    <form
      className="line-form"
      noValidate
      onSubmit={(event) => {
        event.preventDefault()
        onSubmit(event.currentTarget)
      }}
    >
      <InputField
        ref={priceRef}
        label="PVP"
        inputMode="decimal"
        autoComplete="off"
        placeholder="19,99"
        error={errors.price}
        onKeyDown={moveToCode}
        {...bind('price')}
      />
      <Field label="Código" error={errors.code} className="line-form__code">
        {(control) => (
          <select className="field__control" {...control} {...bind('code')} onKeyDown={submitFromCode}>
            <option value="">Selecciona…</option>
            {codes.map(({ code, label }) => (
              <option key={code} value={code}>
                {code} - {label}
              </option>
            ))}
          </select>
        )}
      </Field>
      <InputField
        label="Cantidad"
        inputMode="numeric"
        autoComplete="off"
        error={errors.quantity}
        {...bind('quantity')}
      />
      <div className="button-row line-form__buttons">{children}</div>
      <output className="line-form__preview muted">
        {preview &&
          `${formatEuros(preview.grossCents)} con IVA · ${formatEuros(preview.netCents)} sin IVA · ${formatEuros(preview.payoutCents)} para el cliente`}
      </output>
    </form>
  )
}
