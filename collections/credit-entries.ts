import { ENTRY_KINDS } from '@/domain/credit'

import { allow } from '../access/rules'
import { defineCollection } from './define'
import { signer } from './fields/signer'
import { day } from './fields/text'

/** The ledger of store credit. A client's balance is the sum of its entries, and a mistake gets an entry of its own. */
export const CreditEntries = defineCollection({
  slug: 'credit-entries',
  defaultSort: 'id',
  admin: { hidden: true },
  access: allow({ read: 'pay' }),
  fields: [
    // Of the press that made it, which tells a retry from another purchase.
    { name: 'uid', type: 'text', unique: true },
    { name: 'client', type: 'relationship', relationTo: 'clients', required: true },
    { name: 'kind', type: 'select', options: [...ENTRY_KINDS], required: true },
    day('date', { required: true, index: true }),
    // What it adds to the balance, so less than zero for what it takes away.
    { name: 'amountCents', type: 'number', required: true },
    { name: 'payment', type: 'relationship', relationTo: 'payments', unique: true },
    { name: 'undoes', type: 'relationship', relationTo: 'credit-entries', unique: true },
    { name: 'reason', type: 'text' },
    { name: 'madeBy', type: 'text', required: true },
    signer('madeByUser'),
  ],
})
