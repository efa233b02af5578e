// The back office's controls, which hand over their text and offer nothing that the browser remembers.
'use client'

import type { ReactNode } from 'react'

import { maskDay } from '@/domain/days'

import { Field, type FieldProps, InputField, type InputFieldProps } from '../field'

export type InputProps = FieldProps & { value: string; onChange: (value: string) => void }

export function TextInput({ onChange, ...field }: InputProps & Omit<InputFieldProps, 'onChange'>): ReactNode {
  return (
    <InputField
      autoComplete="off"
      {...field}
      onChange={({ target }) => {
        onChange(target.value)
      }}
    />
  )
}

export function DayInput({ onChange, ...field }: InputProps): ReactNode {
  return (
    <TextInput
      {...field}
      inputMode="numeric"
      placeholder="DD/MM/AAAA"
      onChange={(typed) => {
        onChange(maskDay(typed))
      }}
    />
  )
}

interface SelectProps extends InputProps {
  /** What the empty choice says, if there is one. */
  blank?: string
  options: readonly (string | [value: string, label: string])[]
  disabled?: boolean
}

export function SelectInput({ blank, options, value, disabled, onChange, ...field }: SelectProps): ReactNode {
  const pairs = options.map((option) => (typeof option === 'string' ? [option, option] : option))
  return (
    <Field {...field}>
      {(control) => (
        <select
          {...control}
          className="field__control"
          value={value}
          disabled={disabled}
          onChange={({ target }) => {
            onChange(target.value)
          }}
        >
          {blank && <option value="">{blank}</option>}
          {pairs.map(([key, label]) => (
            <option key={key} value={key}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  )
}
