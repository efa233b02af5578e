import type { ZodString, ZodType } from 'zod'

import type { ValuationMail } from './kinds'

export type Placeholder = 'nombre' | 'tienda' | 'referencia' | 'importe'

const PLACEHOLDER = /\{([^{}]*)\}/g

/** Without an offer there is no amount to tell. */
function placeholdersOf(kind: ValuationMail): Placeholder[] {
  const always: Placeholder[] = ['nombre', 'tienda', 'referencia']
  return ['received', 'nothingAccepted', 'collectReminder'].includes(kind) ? always : [...always, 'importe']
}

export function listPlaceholders(kind: ValuationMail): string {
  return placeholdersOf(kind)
    .map((name) => `{${name}}`)
    .join(', ')
}

export function wordingSchema(kind: ValuationMail, typed: ZodString): ZodType<string> {
  return typed.superRefine((text, context) => {
    for (const [written, name] of text.matchAll(PLACEHOLDER)) {
      if (placeholdersOf(kind).some((known) => known === name)) continue
      context.addIssue({
        code: 'custom',
        message: `${written} no existe en este mensaje. Puedes usar ${listPlaceholders(kind)}`,
      })
    }
  })
}

/** In one pass, so that a name which looks like a placeholder stays a name. */
export function fillIn(text: string, values: Record<Placeholder, string>): string {
  return text.replace(PLACEHOLDER, (written, name: string) =>
    Object.hasOwn(values, name) ? values[name as Placeholder] : written,
  )
}
