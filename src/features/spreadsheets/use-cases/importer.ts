import type { PayloadRequest } from 'payload'

import type { Cell } from '@/platform/spreadsheet/cells'
import type { Heading } from '@/platform/spreadsheet/read/headers'
import type { Columns, Problem } from '@/platform/spreadsheet/read/read-records'

/** A row of a file, read. An empty cell gives no value, and never erases what is stored. */
export interface Given<Fields> {
  row: number
  values: Fields
  /** What a field's cell holds, for an error about it. */
  textOf: (field: string) => string
  warnings?: string[]
}

/** A record as a row of an export shows it. */
export type Shown<Fields> = { [Field in keyof Fields]?: Fields[Field] | null }

/** `kept` differs from the file and stays as it is. */
export type Verdict = 'new' | 'changed' | 'unchanged' | 'kept'

export interface Outcome<Fields> {
  row: number
  verdict: Verdict
  /** How people know the record. */
  name: string
  before?: Shown<Fields>
  /** All that a new record gets, or what changes in a stored one. */
  changes?: Shown<Fields>
  /** Why it is kept. */
  reason?: string
  /** What staff should check before they import it. */
  warnings?: string[]
  /** Where it disagrees with what the shop has changed. */
  conflicts?: string[]
  /** How much more would be owed, or less. */
  debtCents?: number
}

export interface Debt {
  addedCents: number
  clearedCents: number
}

export interface Plan<Fields> {
  outcomes: Outcome<Fields>[]
  problems: Problem[]
  notes?: string[]
  /** What would become owed, and what would stop being owed. */
  debt?: Debt
  /** Writes what the outcomes say, and tells how many records each batch held. */
  save: (saved: (count: number) => void) => Promise<void>
}

export interface ImportContext {
  req: PayloadRequest
  now: Date
  /** The fields that the file has a column for. */
  present: Set<string>
  /** Whether the file wins over what has been changed in the shop. */
  overwrite: boolean
}

export interface Exporter<Fields> {
  columns: {
    [Field in keyof Fields]-?: Heading & { type: { write(value: NonNullable<Fields[Field]>): Cell } }
  }
  list: (req: PayloadRequest) => Promise<Shown<Fields>[]>
}

export interface Importer<Fields> extends Pick<Exporter<Fields>, 'list'> {
  columns: Columns<Fields>
  /** Keeps other writers away from what `plan` reads, until the transaction ends. */
  lock: (req: PayloadRequest) => Promise<void>
  /** Compares the rows with the shop. It writes nothing. */
  plan: (rows: Given<Fields>[], context: ImportContext) => Promise<Plan<Fields>>
}
