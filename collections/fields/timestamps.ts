import type { DateField } from 'payload'

/** As Payload would add them, except that a list's filter reads a day without its time. */
export function timestamps(): DateField[] {
  return (['updatedAt', 'createdAt'] as const).map((name) => ({
    name,
    type: 'date',
    index: true,
    label: ({ t }) => t(`general:${name}`),
    admin: { hidden: true, date: { overrides: { dateFormat: 'dd/MM/yyyy' } } },
  }))
}
