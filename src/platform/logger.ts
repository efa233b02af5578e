import type { Config } from 'payload'

/** Warnings and errors as JSON lines on standard error, which leaves standard output to people. */
export function loggerOptions(): Config['logger'] {
  return { options: { level: 'warn' }, destination: process.stderr }
}
