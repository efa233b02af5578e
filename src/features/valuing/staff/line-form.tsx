'use client'

import { type KeyboardEvent, type ReactNode, type Ref, useId } from 'react'

import { SIZES } from '@/domain/catalogue/product'
import { formatEuros } from '@/domain/money'
import type { FieldErrors } from '@/domain/result'
import type { TypedLine } from '@/domain/valuation/inputs'
import { ScriptedForm } from '@/ui/admin/scripted-form'
import { Field, InputField } from '@/ui/field'

import type { CodeChoice } from '../queries/read-palette'
import { faultsOf, NO_SIZE, shownLine } from './shown-line'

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
    value: typed[name] ?? '',
    onChange: ({ target }) => {
      onChange({ [name]: name === 'code' ? target.value.trim().toUpperCase() : target.value })
    },
  })

  function moveToCode(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key !== 'Enter' || typed.code) return
    event.preventDefault()
    event.currentTarget.form?.querySelector<HTMLElement>('[name=code]')?.focus()
  }

  /** Browsers disagree on what Enter does in a select. */
  function leaveSize(event: KeyboardEvent<HTMLSelectElement>): void {
    if (event.key !== 'Enter') return
    event.preventDefault()
    const { form } = event.currentTarget
    if (typed.price) form?.requestSubmit()
    else form?.querySelector<HTMLElement>('[name=price]')?.focus()
  }

  return (
    <ScriptedForm
      ref={ref}
      className="line-form"
      onReset={(event) => {
        // The browser would also blank the size, behind React's back.
        event.preventDefault()
        onReset?.()
      }}
      onSubmit={onSubmit}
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
      <Field label="Talla" className="line-form__size" error={errors.size}>
        {(control) => (
          <select className="field__control" onKeyDown={leaveSize} {...control} {...bind('size')}>
            <option value="">{NO_SIZE}</option>
            {SIZES.map((size) => (
              <option key={size}>{size}</option>
            ))}
          </select>
        )}
      </Field>
      <div className="button-row line-form__buttons">{children}</div>
      <output className="line-form__preview muted">
        {chosen && <strong>{chosen.label}</strong>}
        {preview &&
          ` · ${formatEuros(preview.grossCents)} con IVA · ${formatEuros(preview.netCents)} sin IVA · ${formatEuros(preview.payoutCents)} para el cliente`}
      </output>
    </ScriptedForm>
  )
}
