import type { PayloadRequest } from 'payload'

import { query, sql } from './query'

const ROWS_AT_ONCE = 5_000

export function columnOf(field: string): string {
  return field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)
}

/** Ids for rows that are about to be inserted, in rising order, so that other rows can point at them. */
export async function reserveIds(req: PayloadRequest, table: string, count: number): Promise<number[]> {
  const rows = await query<{ id: number }>(
    req,
    sql`select nextval(pg_get_serial_sequence(${table}, 'id'))::int as id
        from generate_series(1, ${count}::int) order by id`,
  )
  return rows.map(({ id }) => id)
}

/**
 * Inserts many rows with few statements. It goes round Payload, so no hook or validation runs: only the
 * database's constraints do. Keys are columns in camel case; one that only some rows have is null in the rest.
 */
export async function insertRows(req: PayloadRequest, table: string, rows: readonly object[]): Promise<void> {
  const fields = new Set<string>()
  for (const row of rows) for (const field of Object.keys(row)) fields.add(field)
  const columns = [...fields].map((field) => [field, columnOf(field)] as const)
  const names = sql.join(
    columns.map(([, column]) => sql.identifier(column)),
    sql`, `,
  )
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
    const chunk = rows
      .slice(from, from + ROWS_AT_ONCE)
      .map((row) => Object.fromEntries(columns.map(([field, column]) => [column, Reflect.get(row, field)])))
    await query(
      req,
      sql`insert into ${sql.identifier(table)} (${names})
          select ${names} from json_populate_recordset(null::${sql.identifier(table)}, ${JSON.stringify(chunk)})`,
    )
  }
}
