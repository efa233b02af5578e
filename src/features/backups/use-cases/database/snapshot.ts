import { randomBytes } from 'node:crypto'

import type { PayloadRequest } from 'payload'
import pg from 'pg'

import { PHOTO_FILES } from '@/features/photos/queries/photo-files'
import { withMigrationLock } from '@/platform/database/migrate'
import { BEGIN_WITHOUT_LIMITS } from '@/platform/database/time-limits'
import { environment } from '@/platform/settings/environment'

import { listSequences, listTables, type Table } from './catalog'

/** Few enough that a request on the embedded database hardly notices its turn. */
const ROWS_AT_A_TIME = 500
/** Counts of recent tries, which mean nothing a few minutes later. */
const LEFT_OUT = ['rate_limits']
const AS_TEXT = { getTypeParser: () => (text: string) => text }

type Row = (string | null)[]

export interface Snapshot {
  migrations: string[]
  photoFiles: string[]
  sequences: { name: string; next: string }[]
  tables: { name: string; columns: string[]; batches: AsyncIterable<Row[]> }[]
}

type Session = Pick<pg.Pool, 'query'>

async function* fetchAll(session: Session, cursor: string): AsyncGenerator<Row[]> {
  const text = `fetch ${String(ROWS_AT_A_TIME)} from ${cursor}`
  for (;;) {
    const { rows } = await session.query<Row>({ text, rowMode: 'array', types: AS_TEXT })
    if (rows.length > 0) yield rows
    if (rows.length < ROWS_AT_A_TIME) return
  }
}

/** A held cursor keeps its rows after its transaction, so the connection is soon free for the shop again. */
async function holdRows(
  client: pg.PoolClient,
  tables: (Table & { cursor: string })[],
): Promise<Pick<Snapshot, 'migrations' | 'photoFiles'>> {
  const names = async (text: string): Promise<string[]> =>
    (await client.query<{ name: string }>(text)).rows.map(({ name }) => name)

  await client.query('begin isolation level repeatable read read only; set local statement_timeout = 0')
  try {
    for (const { name, columns, cursor } of tables) {
      const list = columns.map((column) => pg.escapeIdentifier(column.name)).join(', ')
      await client.query(
        `declare ${cursor} no scroll cursor with hold for select ${list} from only ${pg.escapeIdentifier(name)}`,
      )
    }
    const migrations = await names('select name from payload_migrations order by id')
    const photoFiles = await names(`select distinct name from (${PHOTO_FILES}) files order by name`)
    // PgBouncer leaves a session, and so its cursors, with whoever is in a transaction. The new one holds no lock.
    await client.query(environment().databaseUrl ? `commit; ${BEGIN_WITHOUT_LIMITS}` : 'commit')
    return { migrations, photoFiles }
  } catch (error) {
    await client.query('rollback').catch(() => undefined)
    throw error
  }
}

/** Every table as it is at one instant, to be read at leisure while the shop goes on writing. */
export async function withSnapshot<Value>(
  req: PayloadRequest,
  read: (snapshot: Snapshot) => Promise<Value>,
): Promise<Value> {
  const { pool } = req.payload.db
  // Cursors belong to a session. The embedded database has only one, which the shop needs between fetches.
  const own = environment().databaseUrl ? await pool.connect() : null
  const prefix = `backup_${randomBytes(6).toString('hex')}`
  const held: string[] = []

  async function take(): Promise<Snapshot> {
    const tables = (await listTables(req))
      .filter(({ name }) => !LEFT_OUT.includes(name))
      .map((table, index) => ({ ...table, cursor: `${prefix}_${String(index)}` }))
    const client = own ?? (await pool.connect())
    const names = await holdRows(client, tables).finally(() => {
      if (!own) client.release()
    })
    held.push(...tables.map(({ cursor }) => cursor))
    return {
      ...names,
      // Read after the rows, so that none is behind an id in them.
      sequences: await listSequences(req),
      tables: tables.map(({ name, columns, cursor }) => ({
        name,
        columns: columns.map((column) => column.name),
        batches: fetchAll(own ?? pool, cursor),
      })),
    }
  }

  try {
    return await read(await withMigrationLock(req.payload, take))
  } finally {
    if (own) own.release(true)
    else if (held.length > 0) await pool.query(held.map((cursor) => `close ${cursor}`).join('; '))
  }
}
