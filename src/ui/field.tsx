'use client'

import { type ComponentProps, type ReactNode, useId } from 'react'

interface ControlProps {
  id: string
  'aria-invalid': boolean
  'aria-describedby': string | undefined
}

export interface FieldProps {
  label: string
  hint?: ReactNode
  error?: string
  className?: string
}

export function FieldError({ id, message }: { id?: string; message?: string | null }): ReactNode {
  if (!message) return null
  return (
    <p id={id} role="alert" className="field__error">
      {message}
    </p>
  )
}

/** A label, a control, its hint and its error, tied together. The site and the back office each style `.field`. */
export function Field(props: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const { label, hint, error, className = '', children } = props
  const id = useId()
  const described = [error ? `${id}-error` : '', hint ? `${id}-hint` : ''].join(' ').trim()
  return (
    <div className={`field ${className}`}>
      <label htmlFor={id} className="field__label">
        {label}
      </label>
      {children({ id, 'aria-invalid': Boolean(error), 'aria-describedby': described || undefined })}
      <FieldError id={`${id}-error`} message={error} />
      {hint && (
        <p id={`${id}-hint`} className="field__hint">
          {hint}
        </p>
      )}
    </div>
  )
}

export type InputFieldProps = FieldProps & ComponentProps<'input'>

export function InputField({ label, hint, error, className, ...input }: InputFieldProps): ReactNode {
  return (
    <Field {...{ label, hint, error, className }}>
      {(control) => <input className="field__control" {...control} {...input} />}
    </Field>
  )
}
