import type { PayloadRequest } from 'payload'

import { lockName, query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import type { Routine } from '@/platform/runtime/routines'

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

async function findStrays(req: PayloadRequest, now: Date): Promise<{ id: number }[]> {
  const unused = (await photoColumns(req)).map(
    ({ table, column }) =>
      sql`and not exists (select 1 from ${sql.identifier(table)} where ${sql.identifier(column)} = photos.id)`,
  )
  const before = new Date(now.getTime() - GRACE_MS).toISOString()
  return query(
    req,
    sql`select id from photos where (sample or created_at < ${before}) ${sql.join(unused, sql` `)}`,
  )
}

/** Deletes, with their files, the photos that nothing shows: replaced, abandoned, or of deleted products. */
export function sweepPhotos(outer: PayloadRequest, now: Date): Promise<void> {
  return inTransaction(outer, async (req) => {
    // Two sweeps would find the same photos, and the slower would fail to delete them.
    await lockName(req, 'photo-sweep')
    for (const { id } of await findStrays(req, now))
      await req.payload.delete({ collection: 'photos', id, req })
  })
}

export const photoSweep: Routine = { name: 'photo sweep', everyMinutes: 24 * 60, run: sweepPhotos }
