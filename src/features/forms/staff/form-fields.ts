import type { ClientField } from 'payload'
import { fieldAffectsData } from 'payload/shared'

import { valueAt, type ValuesByPath } from '@/domain/edits'

/** Something that staff fill in. Groups, tabs and rows only lend it their names. */
export interface FormField {
  path: string
  label: string
  config: ClientField
  /** For an array, the fields of each row. */
  rowFields: FormField[]
}

type Place = Pick<FormField, 'path' | 'label'>

export function within(parent: Place, child: { name?: string; label?: unknown }): Place {
  if (!child.name) return parent
  return {
    path: [parent.path, child.name].filter(Boolean).join('.'),
    label: [parent.label, child.label].filter((part) => part && typeof part === 'string').join(' › '),
  }
}

export function formFieldsOf(fields: ClientField[], parent: Place = { path: '', label: '' }): FormField[] {
  return fields.flatMap((config): FormField[] => {
    if (config.type === 'tabs')
      return config.tabs.flatMap((tab) => formFieldsOf(tab.fields, within(parent, tab)))
    if ('fields' in config && config.type !== 'array')
      return formFieldsOf(config.fields, 'name' in config ? within(parent, config) : parent)
    if (!fieldAffectsData(config) || config.hidden || config.admin?.hidden || config.name === '_status')
      return []
    const rowFields = config.type === 'array' ? formFieldsOf(config.fields) : []
    return [{ ...within(parent, config), config, rowFields }]
  })
}

export function valuesOf(fields: FormField[], data: unknown): ValuesByPath {
  return Object.fromEntries(
    fields.map(({ path, config }) => {
      const value = valueAt(data, path)
      // A form holds an array without rows as the number 0.
      return [path, config.type === 'array' && !Array.isArray(value) ? [] : value]
    }),
  )
}
