'use client'

import { TextInput, useField } from '@payloadcms/ui'
import type { NumberFieldClientProps } from 'payload'
import { type ChangeEvent, type ReactNode, useState } from 'react'

import { formatFraction, formatPercent, parseFraction, WHOLE_BP } from '@/domain/money'

/** Takes a fraction with a comma or a point, holds basis points, and shows the percentage while typing. */
export function RateField({ field, path, readOnly }: NumberFieldClientProps): ReactNode {
  const { value = null, setValue, showError, disabled } = useField<number | null | undefined>({ path })
  const [typed, setTyped] = useState('')
  const known = typeof value === 'number'
  const stored = known ? formatFraction(value) : ''

  return (
    <TextInput
      path={path}
      label={field.label}
      required={field.required}
      description={field.admin?.description}
      placeholder="0,35"
      value={parseFraction(typed) === value ? typed : stored}
      onChange={(event: ChangeEvent<HTMLInputElement>) => {
        setTyped(event.target.value)
        setValue(parseFraction(event.target.value))
      }}
      AfterInput={
        <output className="rate-preview">{known && value <= WHOLE_BP && formatPercent(value)}</output>
      }
      showError={showError}
      readOnly={readOnly === true || disabled}
    />
  )
}
