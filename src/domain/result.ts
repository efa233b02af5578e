import type { ZodError } from 'zod'

import type { Locale } from './locale'
import { say, wordingOf } from './wording'

export type FieldErrors = Partial<Record<string, string>>

export interface Failure {
  ok: false
  code: string
  message: string
  fields: FieldErrors
}

/** What every action and endpoint of ours answers. */
export type Result<Value = null> = { ok: true; value: Value } | Failure

/** The answer to a form that may have been posted without JavaScript, which is then drawn again with what was typed. */
export interface FormAnswer<Value = void> {
  result: Result<Value>
  typed: Partial<Record<string, string>>
}

/** The first complaint about each field, keyed by its dotted path. */
export function invalidInput({ issues }: ZodError, locale: Locale = 'es'): Failure {
  const fields: FieldErrors = {}
  const said = issues.map((issue) => ({ name: issue.path.join('.'), text: say(wordingOf(issue), locale) }))
  for (const { name, text } of said) fields[name] ??= text
  return { ok: false, code: 'invalid', message: said[0]?.text ?? '', fields }
}

export function failure(code: string, message: string, field?: string): Failure {
  return { ok: false, code, message, fields: field ? { [field]: message } : {} }
}

export const DATABASE_AWAY = 'database_away'

/** A failure that says nothing about what was asked, which may well work a moment later. */
export function isPassing({ code }: Failure): boolean {
  return ['unreachable', 'broken', 'signed_out', 'disk', 'bucket', DATABASE_AWAY].includes(code)
}
