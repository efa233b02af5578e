'use client'

import { TextInput, useField } from '@payloadcms/ui'
import type { TextFieldClientProps } from 'payload'
import type { ChangeEvent, ReactNode } from 'react'

import { formatDay, isDay, maskDay } from '@/domain/days'

/** Holds the day as it is typed; the collection's rule stores it as `YYYY-MM-DD`. */
export function DayField({ field, path: potentiallyStalePath, readOnly }: TextFieldClientProps): ReactNode {
  const { path, value, setValue, showError, disabled } = useField<string | null | undefined>({
    potentiallyStalePath,
  })
  return (
    <TextInput
      path={path}
      label={field.label}
      required={field.required}
      description={field.admin?.description}
      placeholder="DD/MM/AAAA"
      value={value && isDay(value) ? formatDay(value) : (value ?? '')}
      onChange={(event: ChangeEvent<HTMLInputElement>) => {
        setValue(maskDay(event.target.value))
      }}
      showError={showError}
      readOnly={readOnly === true || disabled}
    />
  )
}
