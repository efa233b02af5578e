import { setImmediate as yieldToEventLoop } from 'node:timers/promises'

import type { Day } from '@/domain/days'
import { Refusal } from '@/domain/refusal'
import { headerMatcher } from '@/platform/spreadsheet/read/headers'
import { type Problem, recordReader } from '@/platform/spreadsheet/read/read-records'
import { readTable } from '@/platform/spreadsheet/read/read-table'

import { type ImportKind, KIND_NAMES, SHORT_KINDS } from '../kinds'
import type { Progress } from '../report'
import type { Given } from './importer'
import { inBatches } from './planning'
import { type AnyFields, EXPORTERS, IMPORTERS } from './registry'

export interface Reading {
  /** Those without a problem. */
  rows: Given<AnyFields>[]
  problems: Problem[]
  present: Set<string>
  ignoredColumns: string[]
  notes: string[]
}

/** A name is all that a client needs, and other kinds of file have one too. */
function refuseOtherKind(headers: string[], matched: number): void {
  const likelier = SHORT_KINDS.find((other) => {
    const { columns } = EXPORTERS[other]
    const places = headerMatcher(columns)(headers)
    const required = Object.keys(columns).filter((field) => columns[field]?.required)
    const complete = required.length > 0 && required.every((field) => places.has(field))
    return places.size > matched + (complete ? 0 : 1)
  })
  if (!likelier) return
  throw new Refusal(
    'other_kind',
    `Por sus columnas, es un archivo de ${KIND_NAMES[likelier].title.toLowerCase()} y no de clientes`,
  )
}

/** All that can be known of a file without the shop. */
export async function readFileOf(
  kind: ImportKind,
  bytes: Buffer,
  today: Day,
  onProgress?: (progress: Progress) => void,
): Promise<Reading> {
  const { columns } = IMPORTERS[kind]
  const table = await readTable(bytes, columns)
  if (kind === 'clients') refuseOtherKind(table.headers, table.places.size)

  const { read, textIn, notes } = recordReader(table, columns, today)
  const rows: Given<AnyFields>[] = []
  const problems: Problem[] = []
  const progress: Progress = { stage: 'checking', done: 0, total: table.rows.length }
  await inBatches(
    table.rows,
    async (batch) => {
      // Lets the shop answer other requests, and the progress get out.
      await yieldToEventLoop()
      for (const row of batch) {
        const { values, problems: faults, warnings } = read(row)
        if (faults.length === 0)
          rows.push({ row: row.row, values, warnings, textOf: (field) => textIn(row, field) })
        problems.push(...faults)
      }
    },
    (count) => onProgress?.({ ...progress, done: (progress.done += count) }),
  )
  if (table.rows.length === 0) notes.add('El archivo solo tiene los encabezados.')
  return {
    rows,
    problems,
    present: new Set(table.places.keys()),
    ignoredColumns: table.ignoredColumns,
    notes: [...notes],
  }
}
