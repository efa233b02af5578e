import type { PayloadRequest } from 'payload'

import type { Backup } from '@/domain/backups'
import { query, sql } from '@/platform/database/query'

export async function hasRows(req: PayloadRequest, tables: string[]): Promise<boolean> {
  const probes = tables.map((table) => sql`(select from ${sql.identifier(table)} limit 1)`)
  return (await query(req, sql.join(probes, sql` union all `))).length > 0
}

/** Only such a shop can be restored into. */
export async function isEmptyShop(req: PayloadRequest): Promise<boolean> {
  return !(await hasRows(req, ['clients', 'valuations']))
}

/** An empty database that is newer than a stored backup has taken the place of a lost one. */
export async function awaitsRestore(req: PayloadRequest, stored: Backup[]): Promise<boolean> {
  if (!(await isEmptyShop(req))) return false
  const [made] = await query<{ at: string }>(req, sql`select min(created_at) as at from payload_migrations`)
  return stored.some(({ at }) => made && at < new Date(made.at))
}
