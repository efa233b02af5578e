import type { Feature } from '@/shop/feature'

import { downloadBackup } from './endpoints'
import { backupChores, BACKUPS_PATH } from './queries/backup-warning'
import { nightlyBackup } from './use-cases/make-backup'

/** Archives of the whole shop, and restoring from one. */
export const backups: Feature = {
  views: [
    {
      path: '/ajustes/copias',
      title: 'Copias de seguridad',
      screen: '/features/backups/staff/backups-screen#BackupsScreen',
    },
  ],
  sidebar: [
    {
      group: 'settings',
      order: 90,
      label: 'Copias de seguridad',
      href: BACKUPS_PATH,
      icon: 'DatabaseBackup',
    },
  ],
  chores: backupChores,
  endpoints: [downloadBackup],
  routines: [nightlyBackup],
}
