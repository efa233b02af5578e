import type { PayloadRequest } from 'payload'

import { formatInstant } from '@/domain/days'
import { environment } from '@/platform/settings/environment'

import { lastBackupAt } from './last-backup'

/** Whether the shop would outlive its disk. */
export async function backupWhereabouts(req: PayloadRequest): Promise<string> {
  if (!environment().bucket) return 'Ninguna copia de seguridad sale de este equipo.'
  const last = await lastBackupAt(req)
  return last
    ? `La última copia de seguridad salió de este equipo el ${formatInstant(last)}.`
    : 'Todavía no ha salido de este equipo ninguna copia de seguridad.'
}
