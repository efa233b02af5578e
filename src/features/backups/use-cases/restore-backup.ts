import type { PayloadRequest } from 'payload'

import { isRefusal, Refusal } from '@/domain/refusal'
import { failUnsentMail } from '@/features/mail/use-cases/troubled-mail'
import { appliedMigrations, applyMigrations, migrate, withMigrationLock } from '@/platform/database/migrate'
import { query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import { refreshSite } from '@/platform/page-cache/refresh-site'
import { secretMark } from '@/platform/settings/secret'
import { chunksOf } from '@/platform/storage/disk'
import { declared } from '@/shop/feature'

import { lookAtBucket } from '../queries/last-backup'
import { noteTrouble } from '../queries/last-trouble'
import { hasRows, isEmptyShop } from '../queries/emptiness'
import { type Archive, openArchive } from './archive/open-archive'
import { backupStorage, putBackup } from './backup-folder'
import { listTables } from './database/catalog'
import { dropEverything } from './database/drop-everything'
import { loadTables } from './database/load-tables'
import { withPinnedPhotos } from './pin-photos'
import { placePhotos } from './place-photos'
import { withArchive } from './write-archive'

export interface Restored {
  /** Where the replaced shop's accounts, codes and products were put aside, if it had any. */
  previous: string | null
  /** Under another secret: how many unsent messages can no longer be read. Otherwise null. */
  unreadableMail: number | null
  strayTables: string[]
}

async function requireEmptyShop(req: PayloadRequest): Promise<void> {
  if (await isEmptyShop(req)) return
  throw new Refusal(
    'shop_not_empty',
    'Esta tienda no está vacía: ya tiene clientes o valoraciones, y no se ha tocado. Restaura la copia en una carpeta de datos nueva (DATA_DIR) y, si usas un servidor, en una base de datos nueva (DATABASE_URL).',
  )
}

/** A restore empties every table, so the database must hold nobody else's data. */
async function requireOwnDatabase(req: PayloadRequest, { manifest }: Archive): Promise<void> {
  const ours = [...Object.keys(req.payload.db.tables), 'rate_limits', 'retired_numbers']
  for (const { name } of await listTables(req)) {
    const archived = manifest.tables.some((table) => table.name === name)
    if (ours.includes(name) || (archived && !(await hasRows(req, [name])))) continue
    throw new Refusal(
      'shared_database',
      `La base de datos tiene una tabla que no es de Berriro (${name}), y no se ha tocado. Restaura la copia en una base de datos propia.`,
    )
  }
}

/** A transaction that takes as long as it needs, and in which a running shop cannot gain its first client. */
function whileEmpty<Value>(
  outer: PayloadRequest,
  work: (req: PayloadRequest) => Promise<Value>,
): Promise<Value> {
  return inTransaction(outer, async (req) => {
    await query(req, sql`set local statement_timeout = 0; lock table clients, valuations`)
    await requireEmptyShop(req)
    return work(req)
  })
}

/** Migrations only go forward, so a database that is past the archive's point is built again. */
async function loadAtItsPoint(req: PayloadRequest, archive: Archive): Promise<string[]> {
  const wanted = archive.manifest.migrations
  const applied = await appliedMigrations(req.payload)
  if (applied.some((name) => !wanted.includes(name))) await whileEmpty(req, dropEverything)
  await applyMigrations(req.payload, wanted)
  return whileEmpty(req, (inner) => loadTables(inner, archive))
}

/**
 * It cannot all be one transaction, because a value that a migration adds to an enum is of no use until
 * it is committed. The rows do arrive in one, after their photos, so a process that is killed leaves all of them or none.
 */
async function replaceShop(req: PayloadRequest, archive: Archive, previous: string): Promise<string[]> {
  const takePhotosOut = await placePhotos(archive)
  let loaded = false
  try {
    const strayTables = await loadAtItsPoint(req, archive)
    loaded = true
    await applyMigrations(req.payload)
    return strayTables
  } catch (error) {
    if (loaded) await inTransaction(req, dropEverything)
    const before = await openArchive(previous)
    await loadAtItsPoint(req, before).finally(before.close)
    await takePhotosOut()
    if (isRefusal(error)) throw error
    const { message } = ((error as Error).cause ?? error) as Error
    throw new Refusal(
      'restore_failed',
      `No se pudo cargar la copia, y la tienda sigue como estaba: ${message}`,
    )
  }
}

/** Fills a shop that has no clients or valuations from a verified archive: all of it, or nothing. */
export async function restoreBackup(req: PayloadRequest, archive: Archive, now: Date): Promise<Restored> {
  await requireEmptyShop(req)
  await requireOwnDatabase(req, archive)
  await migrate(req.payload)
  const wasInUse = await hasRows(req, ['users', 'codes', 'products', 'messages', 'shop', 'settings'])
  const { previous, strayTables } = await withPinnedPhotos((photos) =>
    // The way back is this file: what is stored may be encrypted.
    withArchive(req, photos, now, async (file) => {
      const name = wasInUse && (await putBackup({ kind: 'previa', at: now }, chunksOf(file)))
      return {
        previous: name ? `${backupStorage().place}/${name}` : null,
        strayTables: await withMigrationLock(req.payload, () => replaceShop(req, archive, file)),
      }
    }),
  )

  const { createdAt, secretMark: mark } = archive.manifest
  const unreadableMail = secretMark(createdAt) === mark ? null : await failUnsentMail(req)
  for (const follow of declared(req, 'afterRestore')) await follow(req, new Date(createdAt), now)
  await noteTrouble(req, null)
  await lookAtBucket(req).catch(() => undefined)
  await refreshSite({ req })
  return { previous, unreadableMail, strayTables }
}
