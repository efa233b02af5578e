import type { Feature } from '@/shop/feature'

import { downloadBackup } from './endpoints'
import { backupChores } from './queries/backup-warning'
import { nightlyBackup } from './use-cases/make-backup'

/** Archives of the whole shop, and restoring from one. */
export const backups: Feature = {
  views: [
    {
      path: '/ajustes/copias',
      title: 'Copias de seguridad',
      needs: 'manageData',
      setting: {
        group: 'data',
        order: 20,
        icon: 'DatabaseBackup',
        about: 'Haz una copia de todo y guárdala fuera.',
      },
      screen: '/features/backups/staff/backups-screen#BackupsScreen',
    },
  ],
  needs: 'manageData',
  panels: { today: ['/features/backups/staff/whereabouts#BackupWhereabouts'] },
  chores: backupChores,
  endpoints: [downloadBackup],
  routines: [nightlyBackup],
}
