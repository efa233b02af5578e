'use client'

import type { ReactNode } from 'react'

import { CONDITIONS, SIZES } from '@/domain/catalogue/product'
import type { FieldErrors } from '@/domain/result'
import { Field, type FieldProps, InputField } from '@/ui/field'

type Props = FieldProps & { value: string; onChange: (value: string) => void }

export function TextInput({ onChange, ...field }: Props & { inputMode?: 'decimal' | 'numeric' }): ReactNode {
  return (
    <InputField
      {...field}
      autoComplete="off"
      onChange={({ target }) => {
        onChange(target.value)
      }}
    />
  )
}

interface SelectProps extends Props {
  /** What the empty choice says. */
  blank: string
  options: readonly (string | [value: string, label: string])[]
}

export function SelectInput({ blank, options, value, onChange, ...field }: SelectProps): ReactNode {
  const pairs = options.map((option) => (typeof option === 'string' ? [option, option] : option))
  return (
    <Field {...field}>
      {(control) => (
        <select
          {...control}
          className="field__control"
          value={value}
          onChange={({ target }) => {
            onChange(target.value)
          }}
        >
          {[['', blank], ...pairs].map(([key, label]) => (
            <option key={key} value={key}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  )
}

/** Ties a form's controls to its state by name. */
export function binder<Name extends string>(
  values: Record<Name, string>,
  errors: FieldErrors,
  setValues: (values: Record<Name, string>) => void,
): (name: Name) => Omit<Props, 'label'> {
  return (name) => ({
    value: values[name],
    error: errors[name],
    onChange: (value) => {
      setValues({ ...values, [name]: value })
    },
  })
}

export function DescriptionFields({
  bind,
}: {
  bind: (name: 'size' | 'condition' | 'brand') => Omit<Props, 'label'>
}): ReactNode {
  return (
    <>
      <SelectInput label="Talla" blank="Sin talla" options={SIZES} {...bind('size')} />
      <SelectInput label="Estado" blank="Sin indicar" options={CONDITIONS} {...bind('condition')} />
      <TextInput label="Marca" {...bind('brand')} />
    </>
  )
}
