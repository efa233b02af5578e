import type { Feature } from '@/shop/feature'

import { batchEndpoints, paymentEndpoints } from './endpoints'
import { BANK_PATH, PAYMENTS_PATH } from './paths'
import { BATCH_RULES } from './queries/batch-rules'
import { PAYMENT_RULES } from './queries/payment-rules'

/** What is owed, paying it, bank batches and the accountant's export. */
export const payments: Feature = {
  views: [
    {
      path: '/pagos',
      title: 'Pagos',
      needs: 'pay',
      sidebar: { group: 'daily', order: 40, icon: 'Banknote' },
      screen: '/features/payments/staff/payments-screen#PaymentsScreen',
    },
    {
      path: '/pagos/remesas/:id',
      title: 'Remesa',
      needs: 'pay',
      screen: '/features/payments/staff/batch-screen#BatchScreen',
      breadcrumbs: [{ label: 'Pagos', url: PAYMENTS_PATH }, { label: 'Remesa' }],
    },
  ],
  sidebar: [
    { group: 'settings', order: 80, label: 'Banco', href: BANK_PATH, icon: 'Landmark', needs: 'pay' },
  ],
  collections: { payments: { endpoints: paymentEndpoints }, 'bank-batches': { endpoints: batchEndpoints } },
  bookRules: [...PAYMENT_RULES, ...BATCH_RULES],
}
