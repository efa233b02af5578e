import { desc, sql } from '@payloadcms/db-postgres/drizzle'
import type { PgTable } from '@payloadcms/db-postgres/drizzle/pg-core'
import { buildQuery, type DrizzleAdapter } from '@payloadcms/drizzle'
import type { PayloadRequest, SanitizedCollectionConfig, Sort, Where } from 'payload'

export type Id = number | string

/**
 * The ids that `find` would give, in its order, as one value: Payload would build a document for each.
 * `where` must be checked already, and hold the access rule.
 */
export async function listIds(
  { payload }: PayloadRequest,
  { slug, flattenedFields: fields, defaultSort }: SanitizedCollectionConfig,
  where: Where,
  sort: Sort | undefined = defaultSort,
): Promise<Id[]> {
  const adapter = payload.db as unknown as DrizzleAdapter
  const tableName = slug.replaceAll('-', '_')
  const built = buildQuery({ adapter, fields, sort, tableName, where })

  const id = sql`${sql.identifier(tableName)}.id`
  const order = [...built.orderBy.map(({ column, order: direction }) => direction(column)), desc(id)]
  let select = payload.db.drizzle
    .select({ ids: sql<Id[] | null>`json_agg(${id} order by ${sql.join(order, sql`, `)})` })
    .from(adapter.tables[tableName] as PgTable)
    .where(built.where)
    .$dynamic()
  for (const { type = 'leftJoin', table, condition } of built.joins)
    select = select[type](table as PgTable, condition)
  const ids = (await select)[0]?.ids ?? []
  // A condition on a list of values matches its record once for each.
  return built.joins.length > 0 ? [...new Set(ids)] : ids
}
