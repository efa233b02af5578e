// Warnings and errors are JSON lines on standard error, which leaves standard output to people.
import { stripVTControlCharacters } from 'node:util'

import type { Config } from 'payload'

import { scrub, scrubText } from './scrub'

/** Takes what pino or the console would: texts, an error and named facts, in any order. */
export function log(level: string, ...parts: unknown[]): void {
  const words: string[] = []
  const facts: Record<string, unknown> = {}
  for (const part of parts) {
    if (part instanceof Error) facts.err = part
    else if (typeof part === 'object') Object.assign(facts, part)
    else if (typeof part === 'string' || typeof part === 'number') words.push(String(part))
  }
  // Next opens each of its lines with a coloured sign.
  const said = stripVTControlCharacters(words.join(' ')).replace(/^\s*[⨯⚠]\s*/, '')
  const msg = scrubText(said || (facts.err instanceof Error ? facts.err.message : ''))
  process.stderr.write(`${JSON.stringify({ time: new Date(), level, msg, ...(scrub(facts) as object) })}\n`)
}

const LEVELS: Partial<Record<number, string>> = { 40: 'warn', 50: 'error' }

/** Payload's logger is pino. It hands every entry over before writing any of it. */
export function loggerOptions(): Config['logger'] {
  const logMethod = (parts: unknown[], _: unknown, level: number): void => {
    log(LEVELS[level] ?? 'fatal', ...parts)
  }
  return { options: { level: 'warn', hooks: { logMethod } }, destination: process.stderr }
}

/** Next and Node report through the console, and print all that an error carries. */
export function logTheConsole(): void {
  console.warn = log.bind(null, 'warn')
  console.error = log.bind(null, 'error')
  const print = console.log
  console.log = (...parts: unknown[]): void => {
    // Next times the reading of its config, and has no setting to keep that to itself.
    if (!/Running next\.config\S* took/.test(parts.filter((part) => typeof part === 'string').join(' ')))
      print(...parts)
  }
}
