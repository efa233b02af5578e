import type { PayloadRequest } from 'payload'

import { query, sql } from '@/platform/database/query'

/** Long enough for a form that was left open over a holiday to still find its photos. */
const GRACE_MS = 7 * 24 * 60 * 60 * 1000

/** Every column that can hold a photo, asked of the database so that a new one cannot be forgotten. */
function photoColumns(req: PayloadRequest): Promise<{ table: string; column: string }[]> {
  return query(
    req,
    sql`select relname as table, attname as column
        from pg_constraint
        join pg_class on pg_class.oid = conrelid
        join pg_attribute on attrelid = conrelid and attnum = conkey[1]
        where contype = 'f' and confrelid = 'photos'::regclass`,
  )
}

/** Deletes, with their files, the photos that nothing shows: replaced, abandoned, or of deleted products. */
export async function sweepPhotos(req: PayloadRequest, now: Date): Promise<void> {
  const unused = (await photoColumns(req)).map(
    ({ table, column }) =>
      sql`and not exists (select 1 from ${sql.identifier(table)} where ${sql.identifier(column)} = photos.id)`,
  )
  const before = new Date(now.getTime() - GRACE_MS).toISOString()
  const strays = await query<{ id: number }>(
    req,
    sql`select id from photos where (sample or created_at < ${before}) ${sql.join(unused, sql` `)}`,
  )
  for (const { id } of strays) await req.payload.delete({ collection: 'photos', id, req })
}
