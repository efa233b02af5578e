import type { PayloadRequest } from 'payload'

import { isTooLongAgo } from '@/domain/backups'
import { formatInstant } from '@/domain/days'
import { query, sql } from '@/platform/database/query'
import type { ChoreList } from '@/shop/feature'

import { lastBackupAt } from './last-backup'
import { lastTrouble, type Trouble } from './last-trouble'

export const BACKUPS_PATH = '/admin/ajustes/copias'

async function firstStart(req: PayloadRequest): Promise<Date> {
  const [first] = await query<{ ms: number }>(
    req,
    sql`select (extract(epoch from min(created_at)) * 1000)::float8 as ms from payload_migrations`,
  )
  return new Date(first?.ms ?? 0)
}

/** What staff should know about the backups, or null while all is well. A new shop has its first night's grace. */
export async function backupWarning(req: PayloadRequest, now: Date): Promise<Trouble | null> {
  const last = await lastBackupAt(req)
  const standing = last ? `La última copia es del ${formatInstant(last)}.` : 'No hay ninguna copia.'

  const trouble = await lastTrouble(req)
  if (trouble) return { ...trouble, detail: `${trouble.detail} ${standing}` }
  if (!isTooLongAgo(last ?? (await firstStart(req)), now)) return null
  return { name: 'Falta una copia reciente', detail: standing }
}

export async function backupChores(req: PayloadRequest): Promise<ChoreList> {
  const warning = await backupWarning(req, new Date())
  const chores = warning
    ? [{ key: 'backup', ...warning, step: { label: 'Revisar', path: BACKUPS_PATH } }]
    : []
  return { title: 'Copias de seguridad', count: chores.length, chores }
}
