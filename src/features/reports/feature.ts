import type { Feature } from '@/shop/feature'

import { reportEndpoints } from './endpoints'

/** What is bought, what sells and what is left. */
export const reports: Feature = {
  views: [
    {
      path: '/informes',
      title: 'Informes',
      needs: 'pay',
      sidebar: { order: 80, icon: 'ChartColumn' },
      screen: '/features/reports/staff/reports-screen#ReportsScreen',
    },
  ],
  endpoints: reportEndpoints,
}
