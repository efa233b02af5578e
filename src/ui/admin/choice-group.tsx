'use client'

import { type ReactNode, useId } from 'react'

import { FieldError } from '../field'
import { useHydrated } from '../use-hydrated'

interface Props<Value extends string> {
  label: string
  options: readonly Value[]
  labels: Record<Value, string>
  value: string | null | undefined
  error?: string
  onChoose: (value: Value) => void
}

/** A few large buttons of which at most one is pressed. */
export function ChoiceGroup<Value extends string>(props: Props<Value>): ReactNode {
  const { label, options, labels, value, error, onChoose } = props
  const id = useId()
  const hydrated = useHydrated()
  return (
    <div className="field" role="group" aria-labelledby={id}>
      <span id={id} className="field__label">
        {label}
      </span>
      <div className="choices">
        {options.map((option) => (
          <button
            key={option}
            type="button"
            aria-pressed={option === value}
            disabled={!hydrated}
            onClick={() => {
              onChoose(option)
            }}
          >
            {labels[option]}
          </button>
        ))}
      </div>
      <FieldError message={error} />
    </div>
  )
}
