'use client'

import type { ReactNode } from 'react'

import { maskDay } from '@/domain/days'
import { type FieldProps, InputField } from '../field'

export function DayInput({
  onChange,
  ...field
}: FieldProps & { value: string; onChange: (typed: string) => void }): ReactNode {
  return (
    <InputField
      {...field}
      inputMode="numeric"
      autoComplete="off"
      placeholder="DD/MM/AAAA"
      onChange={(event) => {
        onChange(maskDay(event.target.value))
      }}
    />
  )
}
