import { query, sql } from '@/platform/database/query'
import type { Feature } from '@/shop/feature'
import { ofDealings } from '@/shop/trial'

import { CREDIT_RULES } from './queries/credit-rules'
import { readCreditEntries, unspentCredit } from './queries/family-credit'
import { downloadTexts } from './texts/download'
import { WORDING } from './texts/mail'
import { creditTexts } from './texts/texts'

/** Store credit: being paid in it, spending it, and its ledger. */
export const credit: Feature = {
  views: [
    {
      path: '/vales',
      title: 'Vales',
      needs: 'serve',
      sidebar: { order: 45, icon: 'Ticket' },
      screen: '/features/credit/staff/credit-screen#CreditScreen',
    },
  ],
  panels: { client: ['/features/credit/staff/client-credit#ClientCredit'] },
  bookRules: CREDIT_RULES,
  clientColumns: [
    {
      table: 'credit_entries',
      column: 'client_id',
      onMerge: 'move',
      onErase: (req, { id }) =>
        query(req, sql`update credit_entries set reason = null where client_id = ${id}`),
    },
  ],
  accountColumns: [{ table: 'credit_entries', column: 'made_by_user_id', onErase: { signature: 'made_by' } }],
  erasureWaits: unspentCredit,
  recentWork: (client, today) =>
    sql`select from credit_entries where client_id = ${client} and date >= ${today}`,
  download: [{ texts: downloadTexts, order: 45, read: ofDealings(readCreditEntries) }],
  practice: [{ collection: 'credit-entries', listed: [45, 'movimiento de vales', 'movimientos de vales'] }],
  texts: [creditTexts, WORDING],
}
