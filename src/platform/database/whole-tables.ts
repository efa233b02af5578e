// For work on thousands of rows at once. As with `insertRows`, no hook runs, and fields are columns in camel case.
import type { PayloadRequest } from 'payload'

import { columnOf } from './insert-rows'
import { query, sql } from './query'

/** Makes every other writer of a table wait until this transaction ends. Readers go on. */
export async function lockTable(req: PayloadRequest, table: string): Promise<void> {
  await query(req, sql`lock table ${sql.identifier(table)} in exclusive mode`)
}

export async function selectRows<Row>(
  req: PayloadRequest,
  table: string,
  fields: readonly (keyof Row & string)[],
): Promise<Row[]> {
  const columns = fields.map((field) => sql`${sql.identifier(columnOf(field))} as ${sql.identifier(field)}`)
  // Through JSON, because the driver gives Payload's numeric columns as text.
  const rows = await query<{ fields: Row }>(
    req,
    sql`select to_json(chosen) as fields
        from (select ${sql.join(columns, sql`, `)} from ${sql.identifier(table)} order by id) as chosen`,
  )
  return rows.map((row) => row.fields)
}

/** Sets the same fields on each row, found by its id. */
export async function updateRows(
  req: PayloadRequest,
  table: string,
  rows: readonly { id: number }[],
): Promise<void> {
  if (!rows[0]) return
  const name = sql.identifier(table)
  const assignments = Object.keys(rows[0])
    .filter((field) => field !== 'id')
    .map((field) => sql.identifier(columnOf(field)))
    .map((column) => sql`${column} = given.${column}`)
  const given = rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([field, value]) => [columnOf(field), value])),
  )
  await query(
    req,
    sql`update ${name} set ${sql.join(assignments, sql`, `)}, updated_at = now()
        from json_populate_recordset(null::${name}, ${JSON.stringify(given)}) as given
        where ${name}.id = given.id`,
  )
}
