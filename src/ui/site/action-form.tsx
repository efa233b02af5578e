'use client'

import { createContext, type ReactNode, type SubmitEvent, use, useState, useTransition } from 'react'

import type { Failure, FormAnswer, Result } from '@/domain/result'

import { callServer } from '../call-server'
import { InputField, type InputFieldProps } from '../field'
import { focusFirstError, formValues } from '../form-values'
import { useHydrated } from '../use-hydrated'
import { useSharedWords } from './shared-words'

interface State {
  failure: Failure | null
  pending: boolean
  typed?: FormAnswer['typed']
  needsScript: boolean
}

const FormState = createContext<State>({ failure: null, pending: false, needsScript: true })

interface Props<Value> {
  action: (values: Record<string, string>) => Promise<Result<Value>>
  /** See `PublicForm`. */
  withoutScript?: { post: (form: FormData) => void; answer: FormAnswer | null }
  onDone?: (value: Value, form: HTMLFormElement) => void
  /** Shown under a failure that the person can do something about. */
  remedy?: (failure: Failure) => ReactNode
  className?: string
  children: ReactNode
}

/** It appears under the button, which on a phone can be the last thing on screen. */
function bringIntoView(alert: HTMLElement | null): void {
  alert?.scrollIntoView({ block: 'nearest' })
}

/**
 * A form that hands its values to a server action and shows each complaint beside its field.
 * Not through `<form action>`, because React empties such a form even when the answer is no.
 */
export function ActionForm<Value>({
  action,
  withoutScript,
  onDone,
  remedy,
  className = 'grid gap-4',
  children,
}: Props<Value>): ReactNode {
  const { result: posted, typed } = withoutScript?.answer ?? {}
  const [failure, setFailure] = useState<(Failure & { besideField: boolean }) | null>(
    posted?.ok === false
      ? { ...posted, besideField: Object.keys(posted.fields).some((name) => typed?.[name] !== undefined) }
      : null,
  )
  const [pending, startTransition] = useTransition()
  const { unreachable } = useSharedWords()

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault()
    const form = event.currentTarget
    setFailure(null)
    startTransition(async () => {
      const result = await callServer(() => action(formValues(form)), unreachable)
      if (result.ok) {
        startTransition(() => {
          onDone?.(result.value, form)
        })
      } else {
        setFailure({ ...result, besideField: focusFirstError(form, result.fields) })
      }
    })
  }

  return (
    <form
      {...(withoutScript ? { action: withoutScript.post } : { method: 'post' })}
      noValidate
      className={className}
      onSubmit={submit}
    >
      <FormState value={{ failure, pending, typed, needsScript: !withoutScript }}>{children}</FormState>
      {failure && !failure.besideField && (
        <div
          ref={bringIntoView}
          role="alert"
          // A page that comes back without JavaScript opens at the top of the form.
          className={`bg-terra-soft text-terra-deep col-span-full grid scroll-mb-28 gap-3 rounded-xl px-4 py-3 font-medium ${posted ? 'order-first' : ''}`}
        >
          {failure.message}
          {remedy?.(failure)}
        </div>
      )}
    </form>
  )
}

export function useFieldError(name: string): string | undefined {
  return use(FormState).failure?.fields[name]
}

/** What a form that was posted without JavaScript held, if it was refused. */
export function useTyped(): FormAnswer['typed'] | undefined {
  return use(FormState).typed
}

export function TextInput(props: InputFieldProps & { name: string }): ReactNode {
  return <InputField error={useFieldError(props.name)} defaultValue={useTyped()?.[props.name]} {...props} />
}

export function Submit({
  children,
  working,
  quiet,
}: {
  children: ReactNode
  working?: string
  quiet?: boolean
}): ReactNode {
  const { pending, needsScript } = use(FormState)
  const hydrated = useHydrated()
  return (
    <button
      type="submit"
      className={quiet ? 'button button--quiet' : 'button'}
      disabled={pending || (needsScript && !hydrated)}
    >
      {pending && (
        <span
          aria-hidden
          className="size-4 animate-spin rounded-full border-2 border-current border-t-transparent"
        />
      )}
      {pending && working ? working : children}
    </button>
  )
}
