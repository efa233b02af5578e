import type { PayloadRequest } from 'payload'

import { query, sql } from '@/platform/database/query'

import { declared } from './feature'

/** The strongest lock there is, the only one that also holds back a new row's foreign key. */
export async function lockClients(req: PayloadRequest, ids: number[]): Promise<void> {
  const first = declared(req, 'clientColumns')
    .flat()
    .filter(({ lockFirst }) => lockFirst)
    .map(
      ({ table, column }) =>
        sql`select 1 from ${sql.identifier(table)} where ${sql.identifier(column)} in ${ids} order by id for no key update`,
    )
  // Again afterwards, for any that arrived between the two.
  for (const lock of [
    ...first,
    sql`select 1 from clients where id in ${ids} order by id for update`,
    ...first,
  ])
    await query(req, lock)
}
