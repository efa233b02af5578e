'use client'

import type { ReactNode } from 'react'

import { FieldError } from '../field'
import { useFieldError, useTyped } from './action-form'

interface Props {
  name: string
  legend: string
  options: { value: string; label: string; detail: string }[]
  stored?: string | null
}

export function Radios({ name, legend, options, stored }: Props): ReactNode {
  const chosen = useTyped()?.[name] ?? stored
  return (
    <fieldset className="grid min-w-0 gap-3">
      <legend className="mb-2 font-semibold">{legend}</legend>
      {/* With none chosen the field is still sent, so that the complaint is shown here. */}
      <input type="hidden" name={name} value="" />
      {options.map(({ value, label, detail }) => (
        <label
          key={value}
          className="border-ink/25 flex cursor-pointer items-center gap-4 rounded-2xl border bg-white p-4 leading-snug"
        >
          <input
            type="radio"
            name={name}
            value={value}
            defaultChecked={value === chosen}
            className="accent-sage-deep size-6 shrink-0"
          />
          <span>
            <span className="block font-semibold">{label}</span>
            <span className="text-ink-soft text-sm">{detail}</span>
          </span>
        </label>
      ))}
      <FieldError message={useFieldError(name)} />
    </fieldset>
  )
}
