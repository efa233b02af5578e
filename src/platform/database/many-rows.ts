// For work on thousands of rows at once. It goes round Payload, so no hook or validation runs: only the database's
// constraints do. Fields are columns in camel case.
import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'

import { query, sql } from './query'

const ROWS_AT_ONCE = 5_000

export function columnOf(field: string): string {
  return field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)
}

function column(field: string): SQL {
  return sql`${sql.identifier(columnOf(field))}`
}

/** The rows as a table that a statement can read, with the column types of `table`. */
function recordset(table: string, fields: string[], rows: readonly object[]): SQL {
  const columns = fields.map((field) => [field, columnOf(field)] as const)
  const records = rows.map((row) =>
    Object.fromEntries(columns.map(([field, name]) => [name, Reflect.get(row, field)])),
  )
  return sql`json_populate_recordset(null::${sql.identifier(table)}, ${JSON.stringify(records)})`
}

/** Makes every other writer of a table wait until this transaction ends. Readers go on. */
export async function lockTable(req: PayloadRequest, table: string): Promise<void> {
  await query(req, sql`lock table ${sql.identifier(table)} in exclusive mode`)
}

export async function selectRows<Row>(
  req: PayloadRequest,
  table: string,
  fields: readonly (keyof Row & string)[],
): Promise<Row[]> {
  const columns = fields.map((field) => sql`${column(field)} as ${sql.identifier(field)}`)
  // Through JSON, because the driver gives Payload's numeric columns as text.
  const rows = await query<{ fields: Row }>(
    req,
    sql`select to_json(chosen) as fields
        from (select ${sql.join(columns, sql`, `)} from ${sql.identifier(table)} order by id) as chosen`,
  )
  return rows.map((row) => row.fields)
}

/** Gives each item the id that its row will have, in rising order, so that other rows can point at it. */
export async function withIds<Item>(
  req: PayloadRequest,
  table: string,
  items: readonly Item[],
): Promise<(Item & { id: number })[]> {
  const ids = await query<{ id: number }>(
    req,
    sql`select nextval(pg_get_serial_sequence(${table}, 'id'))::int as id
        from generate_series(1, ${items.length}::int) order by id`,
  )
  return items.map((item, nth) => ({ ...item, id: ids[nth]?.id ?? NaN }))
}

/** A field that only some rows have is null in the rest. */
export async function insertRows(req: PayloadRequest, table: string, rows: readonly object[]): Promise<void> {
  const seen = new Set<string>()
  for (const row of rows) for (const field of Object.keys(row)) seen.add(field)
  const fields = [...seen]
  const names = sql.join(fields.map(column), sql`, `)
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
    await query(
      req,
      sql`insert into ${sql.identifier(table)} (${names})
          select ${names} from ${recordset(table, fields, rows.slice(from, from + ROWS_AT_ONCE))}`,
    )
  }
}

/** Sets the first row's fields on each row, found by its id. */
export async function updateRows(
  req: PayloadRequest,
  table: string,
  rows: readonly { id: number }[],
): Promise<void> {
  if (!rows[0]) return
  const name = sql.identifier(table)
  const fields = Object.keys(rows[0])
  const assignments = fields
    .filter((field) => field !== 'id')
    .map((field) => sql`${column(field)} = given.${column(field)}`)
  await query(
    req,
    sql`update ${name} set ${sql.join(assignments, sql`, `)}, updated_at = now()
        from ${recordset(table, fields, rows)} as given
        where ${name}.id = given.id`,
  )
}
