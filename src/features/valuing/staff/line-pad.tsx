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
  // Both outlast their line, for the next garment. After a reload, the size is that of the bag's last line.
  const [keptSize, setKeptSize] = useState<string>()
  const [keptCode, setKeptCode] = useState('')
  const size = halfTyped?.size ?? keptSize ?? lines.at(-1)?.size ?? ''
  const typed = { ...(halfTyped ?? BLANK), size }
  const code = typed.code || keptCode
  const [errors, setErrors] = useState<FieldErrors>({})
  const price = useRef<HTMLInputElement>(null)
  // Focus would keep a tablet's keyboard up over the buttons that she is working with.
  const tappedCode = useRef(false)

  function change(changed: Partial<TypedLine>): void {
    const line = { ...typed, ...changed }
    setKeptSize(line.size)
    // A typed line names its own code, so that price, Enter, code, Enter always means the same.
    if ('price' in changed || 'code' in changed) setKeptCode('')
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

  function startNext(): void {
    setKeptSize(size)
    onType(null)
    tappedCode.current = false
  }

  function submit(form: HTMLFormElement): void {
    const problems = add(typed)
    if (problems) return void focusFirstError(form, problems)
    if (!tappedCode.current) price.current?.focus()
    startNext()
  }

  function addAt(tapped: string): void {
    if (add({ ...typed, code, price: tapped })) return
    setKeptCode(code)
    startNext()
  }

  return (
    <>
      <QuickKeys
        {...{ palette, lines, code, size }}
        onChoose={(choice) => {
          if ('code' in choice) tappedCode.current = true
          change(choice)
        }}
        onPrice={addAt}
      />
      <LastLine lines={lines} onAdd={(line) => add(line) === null} onRemove={onUndo} />
      <LineForm
        {...{ typed, errors, netFactorBp }}
        ref={useUnsavedForm(halfTyped !== null && 'Hay una línea sin añadir')}
        codes={palette.codes}
        priceRef={price}
        onChange={(changed) => {
          if ('code' in changed) tappedCode.current = false
          change(changed)
        }}
        onSubmit={submit}
        onReset={() => {
          change(BLANK)
        }}
      >
        <Button look="primary" type="submit">
          Añadir Línea
        </Button>
      </LineForm>
    </>
  )
}
