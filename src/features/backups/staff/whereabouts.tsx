import Link from 'next/link'
import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { BACKUPS_PATH } from '../queries/backup-warning'
import { backupWhereabouts } from '../queries/whereabouts'

export async function BackupWhereabouts({ req }: { req: PayloadRequest }): Promise<ReactNode> {
  return (
    <p className="muted">
      {await backupWhereabouts(req)}{' '}
      <Link href={BACKUPS_PATH} prefetch={false}>
        Ver las copias
      </Link>
    </p>
  )
}
