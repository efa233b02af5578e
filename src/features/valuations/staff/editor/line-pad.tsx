'use client'

import { type ReactNode, useRef, useState } from 'react'

import { formatEuros } from '@/domain/money'
import { type FieldErrors, invalidInput } from '@/domain/result'
import { LIMITS } from '@/domain/valuation/amounts'
import { lineSchema, type TypedLine } from '@/domain/valuation/inputs'
import { OBSTACLES } from '@/domain/valuation/obstacles'
import { Button } from '@/ui/admin/button'
import { deviceStore, useStored } from '@/ui/device-store'
import { focusFirstError } from '@/ui/form-values'
import { newUid } from '@/ui/uid'

import type { Palette } from '../read-palette'
import { LineForm } from './line-form'
import { QuickKeys } from './quick-keys'
import { type ShownLine, typedLine } from './shown-line'

export interface LinePadProps {
  /** Which bag the half-typed line is kept for. */
  bag: string
  palette: Palette
  netFactorBp: number
  lines: ShownLine[]
  onAdd: (line: TypedLine) => void
  onUndo: (line: ShownLine) => void
}

/** A line gets its own uid when it is added. */
const BLANK: TypedLine = { uid: '0'.repeat(32), price: '', quantity: '1', code: '' }

export function LinePad({ bag, palette, netFactorBp, lines, onAdd, onUndo }: LinePadProps): ReactNode {
  const store = deviceStore<TypedLine>(`half-typed:${bag}`)
  const typed = useStored(store) ?? BLANK
  const [errors, setErrors] = useState<FieldErrors>({})
  const price = useRef<HTMLInputElement>(null)
  // Focus would bring a tablet's keyboard up over the buttons that she is working with.
  const tappingPrices = useRef(false)
  const last = lines.at(-1)

  function change(changed: Partial<TypedLine>, tapped: boolean): void {
    if ('price' in changed) tappingPrices.current = tapped
    store.write({ ...typed, ...changed })
    setErrors(Object.fromEntries(Object.entries(errors).filter(([name]) => !(name in changed))))
  }

  function add(line: TypedLine): FieldErrors | null {
    const { error } = lineSchema.safeParse(line)
    const full = lines.length >= LIMITS.lines ? { price: OBSTACLES.too_many_lines.text } : null
    const problems = error ? invalidInput(error).fields : full
    setErrors(problems ?? {})
    if (!problems) onAdd({ ...line, uid: newUid() })
    return problems
  }

  function submit(form: HTMLFormElement): void {
    const problems = add(typed)
    if (problems) return void focusFirstError(form, problems)
    store.write(null)
    if (!tappingPrices.current) price.current?.focus()
  }

  return (
    <>
      <LineForm
        {...{ typed, errors, netFactorBp }}
        codes={palette.codes}
        priceRef={price}
        onChange={(changed) => {
          change(changed, false)
        }}
        onSubmit={submit}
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
      <div className="last-line">
        <p role="status">
          {last
            ? `Última: ${String(last.quantity)} × ${last.label} a ${formatEuros(last.priceCents)}`
            : 'Aún no hay líneas'}
        </p>
        <div className="button-row">
          <Button disabled={!last} onClick={() => last && add(typedLine(last))}>
            Repetir
          </Button>
          <Button
            disabled={!last}
            onClick={() => {
              if (last) onUndo(last)
            }}
          >
            Deshacer
          </Button>
        </div>
      </div>
    </>
  )
}
