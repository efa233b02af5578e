import { sql } from '@/platform/database/query'
import type { Feature } from '@/shop/feature'

import { scanningEndpoints } from './endpoints'

/** «Escanear»: selling, marking down and counting garments by their tags. */
export const scanning: Feature = {
  views: [
    {
      path: '/escanear',
      title: 'Escanear',
      needs: 'serve',
      sidebar: { order: 54, icon: 'ScanBarcode' },
      screen: '/features/scanning/staff/scanning-view#ScanningView',
    },
  ],
  panels: { todayNotices: ['/features/scanning/staff/scanning-view#UnsavedScansPanel'] },
  endpoints: scanningEndpoints,
  accountColumns: [{ table: 'stocktakes', column: 'user_id', onErase: { signature: 'who' } }],
  practice: [{ collection: 'stocktakes', where: sql`sample`, listed: [46, 'recuento', 'recuentos'] }],
}
