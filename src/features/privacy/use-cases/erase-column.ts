import type { PayloadRequest } from 'payload'

import { query, sql } from '@/platform/database/query'
import type { Column } from '@/shop/personal-data'

/** Does what a feature declared to the rows whose column holds one of `values`. */
export async function eraseColumn<Whom>(
  req: PayloadRequest,
  { onErase, ...names }: Column<Whom, 'keep'>,
  whom: Whom,
  values: unknown[],
): Promise<void> {
  if (onErase === 'keep') return
  if (typeof onErase === 'function') {
    await onErase(req, whom)
    return
  }
  const [table, column] = [sql.identifier(names.table), sql.identifier(names.column)]
  const change = onErase === 'delete' ? sql`delete from ${table}` : sql`update ${table} set ${column} = null`
  await query(req, sql`${change} where ${column} = any(${sql.param(values)})`)
}
