import type { PayloadRequest } from 'payload'

import { isOfThisShop, isTooLongAgo } from '@/domain/backups'
import { formatInstant } from '@/domain/days'
import { query, sql } from '@/platform/database/query'

import { listBackups } from './backup-folder'
import { lastFailure } from './last-failure'

export const BACKUPS_PATH = '/admin/ajustes/copias'

export interface BackupWarning {
  name: string
  detail: string
}

async function firstStart(req: PayloadRequest): Promise<Date> {
  const [first] = await query<{ ms: number }>(
    req,
    sql`select (extract(epoch from min(created_at)) * 1000)::float8 as ms from payload_migrations`,
  )
  return new Date(first?.ms ?? 0)
}

/** What staff should know about the backups, or null while all is well. A new shop has its first night's grace. */
export async function backupWarning(req: PayloadRequest, now: Date): Promise<BackupWarning | null> {
  const last = (await listBackups()).find(isOfThisShop)
  const standing = last ? `La última copia es del ${formatInstant(last.at)}.` : 'No hay ninguna copia.'

  const failure = await lastFailure(req)
  if (failure) {
    const name = `La copia del ${formatInstant(new Date(failure.at))} falló`
    return { name, detail: `${failure.reason} ${standing}` }
  }
  if (!isTooLongAgo(last?.at ?? (await firstStart(req)), now)) return null
  return { name: 'Falta una copia reciente', detail: standing }
}
