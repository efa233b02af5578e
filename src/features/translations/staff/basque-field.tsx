'use client'

import { TextareaInput, TextInput, useField, useFormFields } from '@payloadcms/ui'
import type { TextareaFieldClientProps, TextFieldClientProps } from 'payload'
import type { ChangeEvent, ReactNode } from 'react'

import { OUR_GLOSSARY } from '@/domain/copy/glossary'
import { basqueName, basqueOf } from '@/domain/translation'

/** While it is empty it shows our Basque of the Spanish beside it, which is only stored if she takes it to correct. */
export function BasqueField({
  field,
  path: potentiallyStalePath,
  readOnly,
}: TextFieldClientProps | TextareaFieldClientProps): ReactNode {
  // A row that has moved keeps its old props until the server has drawn it again.
  const { path, value, setValue, showError, disabled } = useField<string | null | undefined>({
    potentiallyStalePath,
  })
  const spanish = useFormFields(([fields]) => fields[path.slice(0, -basqueName('').length)]?.value)
  const ours = basqueOf(OUR_GLOSSARY, { spanish }, 'spanish') as string | null | undefined
  const isLocked = readOnly === true || disabled
  const props = {
    path,
    className: 'basque-field',
    label: field.label,
    placeholder: ours ?? '',
    value: value ?? '',
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => {
      setValue(event.target.value)
    },
    showError,
    readOnly: isLocked,
    AfterInput: ours && !value && !isLocked && (
      <button
        type="button"
        className="two-languages__correct"
        onClick={() => {
          setValue(ours)
        }}
      >
        Corregir esta traducción
      </button>
    ),
  }
  return field.type === 'textarea' ? <TextareaInput {...props} /> : <TextInput {...props} />
}
