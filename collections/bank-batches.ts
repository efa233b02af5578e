import { BATCH_STATUSES } from '@/domain/payments/bank'

import { allow } from '../access/rules'
import { defineCollection } from './define'
import { flag } from './fields/flag'
import { tally } from './fields/number'
import { signer } from './fields/signer'
import { day } from './fields/text'

/** Transfers handed to the bank together. */
export const BankBatches = defineCollection({
  slug: 'bank-batches',
  defaultSort: '-id',
  admin: { hidden: true },
  access: allow({ read: 'pay' }),
  fields: [
    { name: 'uid', type: 'text', required: true, unique: true },
    { name: 'messageId', type: 'text', required: true, unique: true },
    { name: 'status', type: 'select', options: [...BATCH_STATUSES], required: true, index: true },
    day('madeOn', { required: true }),
    { name: 'madeBy', type: 'text', required: true },
    signer('madeByUser'),
    day('executeOn', { required: true }),
    tally('transferCount'),
    tally('totalCents'),
    // Written once. It names people and accounts, so cancelling the batch or erasing one of them empties it.
    { name: 'file', type: 'code' },
    // The day on which the bank paid it, or on which it was cancelled.
    day('closedOn'),
    { name: 'closedBy', type: 'text' },
    signer('closedByUser'),
    // Of the press that confirmed it.
    { name: 'confirmationUid', type: 'text' },
  ],
})

/** A valuation's place in a batch. Whom it pays is on the valuation while it is live, and on the payment afterwards. */
export const BankTransfers = defineCollection({
  slug: 'bank-transfers',
  defaultSort: 'id',
  timestamps: false,
  admin: { hidden: true },
  access: allow({ read: 'pay' }),
  fields: [
    { name: 'batch', type: 'relationship', relationTo: 'bank-batches', required: true },
    // After its batch is cancelled, a valuation can be deleted.
    { name: 'valuation', type: 'relationship', relationTo: 'valuations' },
    { name: 'reference', type: 'text', required: true },
    tally('amountCents'),
    // Whether its batch is still open. A unique index allows a valuation one live transfer.
    flag('live'),
    { name: 'payment', type: 'relationship', relationTo: 'payments', unique: true },
  ],
})
