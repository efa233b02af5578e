// What the database says it holds, so that a new table needs no change to backups.
import type { PayloadRequest } from 'payload'

import { query, sql } from '@/platform/database/query'

export interface Table extends Record<string, unknown> {
  name: string
  columns: { name: string; type: string }[]
}

/** For a row of one of PostgreSQL's catalogues, called `own`: it is not part of an extension. */
export const NOT_OF_AN_EXTENSION = sql`not exists (
  select from pg_depend where classid = own.tableoid and objid = own.oid and deptype = 'e')`

/** Every table, with the columns that can be written. */
export function listTables(req: PayloadRequest): Promise<Table[]> {
  return query<Table>(
    req,
    sql`select relname as name,
          json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod))
            order by attnum) as columns
        from pg_class own join pg_attribute on attrelid = own.oid
        where relnamespace = 'public'::regnamespace and relkind = 'r' and ${NOT_OF_AN_EXTENSION}
          and attnum > 0 and not attisdropped and attgenerated = ''
        group by relname order by relname`,
  )
}

export async function listSequences(req: PayloadRequest): Promise<{ name: string; next: string }[]> {
  const names = await query<{ name: string }>(
    req,
    sql`select sequencename as name from pg_sequences where schemaname = 'public' order by 1`,
  )
  const each = names.map(
    ({ name }) =>
      sql`select ${name}::text as name, (last_value + is_called::int)::text as next from ${sql.identifier(name)}`,
  )
  return query(req, sql.join(each, sql` union all `))
}
