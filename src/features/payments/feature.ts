import type { Feature } from '@/shop/feature'
import { ofDealings } from '@/shop/trial'

import { batchEndpoints, paymentEndpoints } from './endpoints'
import { BANK_PATH, PAYMENTS_PATH } from './paths'
import { BATCH_RULES } from './queries/batch-rules'
import { readPaymentEntries } from './queries/payment-entries'
import { PAYMENT_RULES } from './queries/payment-rules'
import { chosenMeanwhile } from './texts/chosen-meanwhile'
import { downloadTexts } from './texts/download'
import { anonymisePayments } from './use-cases/anonymise'

/** What is owed, paying it, bank batches and the accountant's export. */
export const payments: Feature = {
  views: [
    {
      path: '/pagos',
      title: 'Pagos',
      needs: 'pay',
      sidebar: { order: 40, icon: 'Banknote' },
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
  settings: [
    {
      group: 'buying',
      order: 40,
      label: 'Banco',
      about: 'La cuenta desde la que pagas las remesas.',
      href: BANK_PATH,
      icon: 'Landmark',
      needs: 'pay',
    },
  ],
  collections: { payments: { endpoints: paymentEndpoints }, 'bank-batches': { endpoints: batchEndpoints } },
  bookRules: [...PAYMENT_RULES, ...BATCH_RULES],
  clientColumns: [{ table: 'payments', column: 'client_id', onMerge: 'move', onErase: anonymisePayments }],
  accountColumns: [
    { table: 'payments', column: 'marked_by_user_id', onErase: { signature: 'marked_by' } },
    { table: 'payments', column: 'voided_by_user_id', onErase: { signature: 'voided_by' } },
    { table: 'bank_batches', column: 'made_by_user_id', onErase: { signature: 'made_by' } },
    { table: 'bank_batches', column: 'closed_by_user_id', onErase: { signature: 'closed_by' } },
  ],
  download: [{ texts: downloadTexts, order: 40, read: ofDealings(readPaymentEntries) }],
  practice: [
    { collection: 'bank-transfers' },
    { collection: 'bank-batches', listed: [30, 'remesa', 'remesas'] },
    { collection: 'payments', listed: [40, 'pago', 'pagos'] },
  ],
  texts: [chosenMeanwhile],
}
