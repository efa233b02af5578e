import type { FieldHook } from 'payload'

import { valueAt } from '@/domain/edits'

type Row = Record<string, unknown>

/**
 * Payload finds a row's stored values by its id. A list that is sent without ids and without Basque keeps the Basque
 * of each text whose Spanish is still in it.
 */
export function keepBasqueOf(spanish: string): FieldHook<Row & { id: number }, unknown, Row> {
  return ({ value, originalDoc, path, siblingData }) => {
    const rows = valueAt(originalDoc, path.slice(0, -2).join('.'))
    if (value !== undefined || !Array.isArray(rows)) return value
    return (rows as Row[]).find((row) => row[spanish] === siblingData[spanish])?.[String(path.at(-1))]
  }
}
