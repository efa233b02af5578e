'use client'

import {
  type ComponentProps,
  type ReactNode,
  type RefCallback,
  useCallback,
  useState,
  useSyncExternalStore,
} from 'react'

import { Dialog } from '../dialog'
import { Button } from './button'

/** The forms on screen that hold typing which only their own button saves, and what to say of each. */
const warnings = new Map<HTMLFormElement, string>()
const listeners = new Set<() => void>()

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

function announce(): void {
  for (const listener of listeners) listener()
}

/** The `ref` of such a form. Resetting the form must drop the typing. */
export function useUnsavedForm(warning: string | false): RefCallback<HTMLFormElement> {
  return useCallback(
    (form: HTMLFormElement) => {
      if (!warning) return
      warnings.set(form, warning)
      announce()
      return () => {
        warnings.delete(form)
        announce()
      }
    },
    [warning],
  )
}

export function useUnsavedWarning(): string | undefined {
  return useSyncExternalStore(
    subscribe,
    () => [...warnings.values()].join('. ') || undefined,
    () => undefined,
  )
}

/** A button that finishes or leaves the screen. It asks first if that would leave typing behind. */
export function LeavingButton({
  onClick,
  ...button
}: Omit<ComponentProps<typeof Button>, 'to' | 'type'> & { onClick: () => void }): ReactNode {
  const warning = useUnsavedWarning()
  const [asking, setAsking] = useState(false)

  function goBack(): void {
    setAsking(false)
    // Once the dialog has closed and handed the focus back.
    requestAnimationFrame(() => [...warnings.keys()][0]?.querySelector('input')?.focus())
  }

  function discard(): void {
    for (const form of [...warnings.keys()]) form.reset()
    setAsking(false)
    onClick()
  }

  return (
    <>
      <Button
        {...button}
        onClick={() => {
          if (warning) setAsking(true)
          else onClick()
        }}
      />
      {asking && (
        <Dialog title={warning ?? 'Ya está todo guardado'} onClose={goBack}>
          <p>Si sigues ahora, eso se queda fuera.</p>
          <div className="button-row">
            <Button look="primary" onClick={goBack}>
              Revisarlo
            </Button>
            <Button onClick={discard}>Descartarlo y seguir</Button>
          </div>
        </Dialog>
      )}
    </>
  )
}
