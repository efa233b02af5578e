'use client'

import './styles.css'

import { type ReactNode, useRef, useState } from 'react'

import type { FieldErrors } from '@/domain/result'
import { LIMITS } from '@/domain/valuation/amounts'
import type { TypedLine } from '@/domain/valuation/inputs'
import { OBSTACLES } from '@/domain/valuation/obstacles'
import { Button } from '@/ui/admin/button'
import { useUnsavedForm } from '@/ui/admin/unsaved-forms'
import { focusFirstError } from '@/ui/form-values'
import { newUid } from '@/ui/uid'

import type { Palette } from '../queries/read-palette'
import { LastLine } from './last-line'
import { LineForm } from './line-form'
import { QuickKeys } from './quick-keys'
import { faultsOf, type ShownLine } from './shown-line'

export interface LinePadProps {
  palette: Palette
  netFactorBp: number
  lines: ShownLine[]
  /** The line that is being filled in, which the device keeps too. */
  halfTyped: TypedLine | null
  onType: (line: TypedLine | null) => void
  onAdd: (line: TypedLine) => void
  onUndo: (line: ShownLine) => void
}

/** A line gets its own uid when it is added. */
const BLANK: TypedLine = { uid: '0'.repeat(32), price: '', quantity: '1', code: '' }

export function LinePad({
  palette,
  netFactorBp,
  lines,
  halfTyped,
  onType,
  onAdd,
  onUndo,
}: LinePadProps): ReactNode {
  const typed = halfTyped ?? BLANK
  const [errors, setErrors] = useState<FieldErrors>({})
  const price = useRef<HTMLInputElement>(null)
  // Focus would bring a tablet's keyboard up over the buttons that she is working with.
  const tappingPrices = useRef(false)

  function change(changed: Partial<TypedLine>, tapped: boolean): void {
    if ('price' in changed) tappingPrices.current = tapped
    const line = { ...typed, ...changed }
    onType(line.price || line.code || line.quantity !== BLANK.quantity ? line : null)
    setErrors(Object.fromEntries(Object.entries(errors).filter(([name]) => !(name in changed))))
  }

  function add(line: TypedLine): FieldErrors | null {
    const full = lines.length >= LIMITS.lines ? { price: OBSTACLES.too_many_lines.text } : null
    const problems = faultsOf(line, palette.codes) ?? full
    setErrors(problems ?? {})
    if (!problems) onAdd({ ...line, uid: newUid() })
    return problems
  }

  function submit(form: HTMLFormElement): void {
    const problems = add(typed)
    if (problems) return void focusFirstError(form, problems)
    onType(null)
    if (!tappingPrices.current) price.current?.focus()
  }

  return (
    <>
      <LineForm
        {...{ typed, errors, netFactorBp }}
        ref={useUnsavedForm(halfTyped !== null && 'Hay una línea sin añadir')}
        codes={palette.codes}
        priceRef={price}
        onChange={(changed) => {
          change(changed, false)
        }}
        onSubmit={submit}
        onReset={() => {
          change(BLANK, false)
        }}
      >
        <Button look="primary" type="submit">
          Añadir Línea
        </Button>
      </LineForm>
      <QuickKeys
        {...{ palette, lines, typed }}
        onPress={(changed) => {
          change(changed, true)
        }}
      />
      <LastLine lines={lines} onAdd={(line) => add(line) === null} onRemove={onUndo} />
    </>
  )
}
