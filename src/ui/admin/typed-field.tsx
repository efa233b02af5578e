'use client'

import { TextInput, type TextInputProps, useField } from '@payloadcms/ui'
import type { NumberFieldClientProps, TextFieldClientProps } from 'payload'
import { type ChangeEvent, type ReactNode, useState } from 'react'

interface Props<Held> extends Pick<TextInputProps, 'placeholder' | 'htmlAttributes'> {
  of: NumberFieldClientProps | TextFieldClientProps
  read: (typed: string) => Held | null
  write: (held: Held) => string
  after?: (held: Held | null) => ReactNode
}

/** A field of a generated form that holds something other than what is typed in it. */
export function TypedField<Held>({ of, read, write, after, ...input }: Props<Held>): ReactNode {
  const { field, path: potentiallyStalePath, readOnly } = of
  const {
    path,
    value = null,
    setValue,
    showError,
    disabled,
  } = useField<Held | null | undefined>({ potentiallyStalePath })
  const [typed, setTyped] = useState('')
  const stored = value === null ? '' : write(value)
  return (
    <TextInput
      {...input}
      path={path}
      label={field.label}
      required={field.required}
      description={field.admin?.description}
      value={read(typed) === value ? typed : stored}
      onChange={({ target }: ChangeEvent<HTMLInputElement>) => {
        setTyped(target.value)
        setValue(read(target.value))
      }}
      AfterInput={after?.(value)}
      showError={showError}
      readOnly={readOnly === true || disabled}
    />
  )
}
