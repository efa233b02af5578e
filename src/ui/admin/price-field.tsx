'use client'

import { TextInput, useField } from '@payloadcms/ui'
import type { NumberFieldClientProps } from 'payload'
import { type ChangeEvent, type ReactNode, useState } from 'react'

import { formatAmount, formatEuros, parseEuros } from '@/domain/money'

type Held = number | string | null

/** What cannot be read as a price is held as typed, so that the field's rule refuses it instead of dropping it. */
function read(typed: string): Held {
  return typed.trim() === '' ? null : (parseEuros(typed) ?? typed)
}

/** Takes euros with a comma or a point, and holds cents. */
export function PriceField({ field, path, readOnly }: NumberFieldClientProps): ReactNode {
  const { value = null, setValue, showError, disabled } = useField<Held | undefined>({ path })
  const [typed, setTyped] = useState('')
  const stored = typeof value === 'number' ? formatAmount(value) : (value ?? '')

  return (
    <TextInput
      path={path}
      label={field.label}
      required={field.required}
      description={field.admin?.description}
      placeholder="0,00"
      htmlAttributes={{ autoComplete: 'off', ...{ inputMode: 'decimal' } }}
      value={read(typed) === value ? typed : stored}
      onChange={(event: ChangeEvent<HTMLInputElement>) => {
        setTyped(event.target.value)
        setValue(read(event.target.value))
      }}
      showError={showError}
      readOnly={readOnly === true || disabled}
    />
  )
}

export function PriceCell({ cellData }: { cellData?: number | null }): ReactNode {
  return cellData ? formatEuros(cellData) : null
}
