import type { Field } from 'payload'

/** A column of a generated list that a feature draws. */
export function column(name: string, label: string, Cell: string): Field {
  return { name, label, type: 'ui', admin: { components: { Cell } } }
}
