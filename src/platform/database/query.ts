import { sql, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { CollectionSlug, PayloadRequest } from 'payload'

import { sessionOf } from './transaction'

export { sql }

/** Plain SQL, on the request's transaction when it has one. Interpolated values travel as parameters. */
export async function query<Row extends Record<string, unknown>>(
  req: PayloadRequest,
  statement: SQL,
): Promise<Row[]> {
  const db = (await sessionOf(req))?.db ?? req.payload.db.drizzle
  return (await db.execute(statement)).rows as Row[]
}

/**
 * Makes other writers of a record wait until this transaction ends. Payload reads a document without
 * a lock and writes all of it back, so without this the slower of two updates undoes the other.
 */
export async function lockRow(
  req: PayloadRequest,
  collection: CollectionSlug,
  id: number | string,
): Promise<void> {
  if (!req.transactionID) throw new Error('A lock needs a transaction')
  const table = sql.identifier(collection.replaceAll('-', '_'))
  await query(req, sql`select 1 from ${table} where id = ${id} for no key update`)
}

/** The same for something that has no row yet, such as an e-mail address that two people register at once. */
export async function lockName(req: PayloadRequest, name: string): Promise<void> {
  if (!req.transactionID) throw new Error('A lock needs a transaction')
  await query(req, sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`)
}
