'use client'

import { type KeyboardEvent, type ReactNode, type Ref, useId } from 'react'

import { formatEuros } from '@/domain/money'
import type { FieldErrors } from '@/domain/result'
import type { TypedLine } from '@/domain/valuation/inputs'
import { InputField } from '@/ui/field'

import type { CodeChoice } from '../queries/read-palette'
import { faultsOf, shownLine } from './shown-line'

interface Props {
  codes: CodeChoice[]
  netFactorBp: number
  typed: TypedLine
  errors: FieldErrors
  ref?: Ref<HTMLFormElement>
  priceRef?: Ref<HTMLInputElement>
  onChange: (change: Partial<TypedLine>) => void
  onSubmit: (form: HTMLFormElement) => void
  onReset?: () => void
  /** Its buttons. */
  children: ReactNode
}

/** The code comes straight after the price, so that a line is price, Enter or Tab, code, Enter. */
export function LineForm({ ref, priceRef, ...props }: Props): ReactNode {
  const { codes, netFactorBp, typed, errors, onChange, onSubmit, onReset, children } = props
  const preview = faultsOf(typed, codes) ? null : shownLine(typed, codes, netFactorBp)
  const chosen = codes.find(({ code }) => code === typed.code)
  const codeList = useId()

  const bind = (
    name: Exclude<keyof TypedLine, 'uid'>,
  ): { name: string; value: string; onChange: (event: { target: { value: string } }) => void } => ({
    name,
    value: typed[name],
    onChange: ({ target }) => {
      onChange({ [name]: name === 'code' ? target.value.trim().toUpperCase() : target.value })
    },
  })

  function moveToCode(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key !== 'Enter' || typed.code) return
    event.preventDefault()
    event.currentTarget.form?.querySelector<HTMLElement>('[name=code]')?.focus()
  }

  return (
    <form
      ref={ref}
      className="line-form"
      noValidate
      onReset={onReset}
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
      {/* Not a select, whose type-ahead starts again after a pause and settles for the nearest option. */}
      <InputField
        label="Código"
        className="line-form__code"
        list={codeList}
        autoComplete="off"
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        placeholder="Escríbelo o elígelo"
        error={errors.code}
        {...bind('code')}
      />
      <datalist id={codeList}>
        {codes.map(({ code, label }) => (
          <option key={code} value={code}>
            {code} - {label}
          </option>
        ))}
      </datalist>
      <InputField
        label="Cantidad"
        inputMode="numeric"
        autoComplete="off"
        error={errors.quantity}
        {...bind('quantity')}
      />
      <div className="button-row line-form__buttons">{children}</div>
      <output className="line-form__preview muted">
        {chosen && <strong>{chosen.label}</strong>}
        {preview &&
          ` · ${formatEuros(preview.grossCents)} con IVA · ${formatEuros(preview.netCents)} sin IVA · ${formatEuros(preview.payoutCents)} para el cliente`}
      </output>
    </form>
  )
}
