import type { PayloadRequest } from 'payload'

import { Refusal } from '@/domain/refusal'
import { query, sql } from '@/platform/database/query'

import { type Manifest, tableEntry } from '../archive/manifest'
import type { Archive } from '../archive/open-archive'
import { listSequences, listTables, type Table } from './catalog'

const BYTES_AT_A_TIME = 512 * 1024
const NEWLINE = 0x0a

/** Whole lines, as one JSON array of rows at a time. JSON escapes any line break within a value. */
async function* batchesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const asArray = (lines: Buffer): string => `[${lines.toString().trimEnd().replaceAll('\n', ',')}]`
  let waiting = Buffer.alloc(0)
  for await (const chunk of chunks) {
    waiting = Buffer.concat([waiting, chunk])
    const end = waiting.length < BYTES_AT_A_TIME ? 0 : waiting.lastIndexOf(NEWLINE) + 1
    if (end > 0) yield asArray(waiting.subarray(0, end))
    waiting = waiting.subarray(end)
  }
  if (waiting.length > 0) yield asArray(waiting)
}

function misfit(table: string): Refusal {
  return new Refusal('backup_misfit', `La tabla ${table} de la copia no tiene la forma que debería.`)
}

async function loadTable(
  req: PayloadRequest,
  archive: Archive,
  stored: Manifest['tables'][number],
  table: Table,
): Promise<void> {
  const values = stored.columns.map((name, index) => {
    const type = table.columns.find((column) => column.name === name)?.type
    if (!type) throw misfit(table.name)
    return sql.raw(`(line ->> ${String(index)})::${type}`)
  })
  const columns = stored.columns.map((name) => sql.identifier(name))
  let loaded = 0
  for await (const batch of batchesOf(archive.read(tableEntry(table.name)))) {
    const [inserted] = await query<{ count: number }>(
      req,
      sql`with inserted as (
            insert into ${sql.identifier(table.name)} (${sql.join(columns, sql`, `)}) overriding system value
            select ${sql.join(values, sql`, `)} from jsonb_array_elements(${batch}::jsonb) as line returning 1)
          select count(*)::int from inserted`,
    )
    loaded += inserted?.count ?? 0
  }
  if (loaded !== stored.rows) throw misfit(table.name)
}

/**
 * Takes away what would judge rows one at a time, in the ways open to a table's owner who is no superuser,
 * and gives the statements that bring it back. Foreign keys then check all rows at once, in any order.
 */
async function suspendRules(req: PayloadRequest): Promise<string[]> {
  const rules = await query<{ off: string; on: string }>(
    req,
    sql`select format('alter table %s drop constraint %I', conrelid::regclass, conname) as off,
          format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as on
        from pg_constraint
        where connamespace = 'public'::regnamespace and conrelid <> 0 and (contype = 'f' or not convalidated)
        union all
        select format('alter table %I disable trigger %I', relname, tgname),
          format('alter table %I enable trigger %I', relname, tgname)
        from pg_trigger join pg_class on pg_class.oid = tgrelid
        where relnamespace = 'public'::regnamespace and not tgisinternal and tgenabled = 'O'`,
  )
  for (const { off } of rules) await query(req, sql.raw(off))
  return rules.map(({ on }) => on)
}

/**
 * Replaces every row with the archive's, within the request's transaction. It gives the names of any
 * tables that no migration makes, which someone added by hand and which have nowhere to go.
 */
export async function loadTables(req: PayloadRequest, archive: Archive): Promise<string[]> {
  const tables = await listTables(req)
  const all = sql.join(
    tables.map(({ name }) => sql.identifier(name)),
    sql`, `,
  )
  const resume = await suspendRules(req)
  await query(req, sql`truncate ${all}`)

  const strays: string[] = []
  for (const stored of archive.manifest.tables) {
    const table = tables.find(({ name }) => name === stored.name)
    if (table) await loadTable(req, archive, stored, table)
    else strays.push(stored.name)
  }
  for (const { name } of await listSequences(req)) {
    const next = archive.manifest.sequences.find((stored) => stored.name === name)?.next
    if (next) await query(req, sql`alter sequence ${sql.identifier(name)} restart with ${sql.raw(next)}`)
  }
  // Without fresh statistics, queries would be planned for empty tables.
  await query(req, sql`analyze ${all}`)
  for (const statement of resume) await query(req, sql.raw(statement))
  return strays
}
