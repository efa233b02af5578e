'use client'

import type { ReactNode } from 'react'

import { CONDITIONS, SIZES } from '@/domain/catalogue/product'
import type { FieldErrors } from '@/domain/result'
import { type InputProps, SelectInput, TextInput } from '@/ui/admin/inputs'

/** Ties a form's controls to its state by name. */
export function binder<Name extends string>(
  values: Record<Name, string>,
  errors: FieldErrors,
  setValues: (values: Record<Name, string>) => void,
): (name: Name) => Omit<InputProps, 'label'> {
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
  bind: (name: 'size' | 'condition' | 'brand') => Omit<InputProps, 'label'>
}): ReactNode {
  return (
    <>
      <SelectInput label="Talla" blank="Sin talla" options={SIZES} {...bind('size')} />
      <SelectInput label="Estado" blank="Sin indicar" options={CONDITIONS} {...bind('condition')} />
      <TextInput label="Marca" {...bind('brand')} />
    </>
  )
}
