import type { ReactNode } from 'react'

import { useHydrated } from '../use-hydrated'

interface Props {
  label: string
  /** Beside a row, which already says what it is. */
  unlabelled?: boolean
  checked: boolean
  disabled?: boolean
  onChange: (checked: boolean) => void
}

/** A checkbox for a finger. It waits for the scripts, which would not hear of an earlier tick. */
export function Tick({ label, unlabelled, checked, disabled = false, onChange }: Props): ReactNode {
  const hydrated = useHydrated()
  return (
    <label className="tick">
      <input
        type="checkbox"
        aria-label={unlabelled ? label : undefined}
        checked={checked}
        disabled={disabled || !hydrated}
        onChange={({ target }) => {
          onChange(target.checked)
        }}
      />
      {!unlabelled && label}
    </label>
  )
}
