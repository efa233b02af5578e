import { HISTORY_NAMES } from '@/domain/valuation/names'
import { CHANNELS } from '@/domain/valuation/state'

import { payerUnlessHarmless } from '../access/field-rules'
import { allow } from '../access/rules'
import { defineCollection } from './define'

/** A valuation's history. Details can name prices and codes, so it is for staff alone. */
export const ValuationEvents = defineCollection({
  slug: 'valuation-events',
  defaultSort: 'id',
  timestamps: false,
  admin: { hidden: true },
  access: allow({ read: 'serve' }),
  fields: [
    { name: 'valuation', type: 'relationship', relationTo: 'valuations', required: true },
    { name: 'kind', type: 'select', options: Object.keys(HISTORY_NAMES), required: true },
    { name: 'at', type: 'date', required: true },
    { name: 'user', type: 'relationship', relationTo: 'users' },
    // The name as it was then, which outlives the account.
    { name: 'who', type: 'text', required: true },
    { name: 'channel', type: 'select', options: [...CHANNELS] },
    { name: 'detail', type: 'text', access: { read: payerUnlessHarmless } },
    // Of a deleted line or a refused garment, so that a late retry cannot bring the one back or count the other twice.
    { name: 'lineUid', type: 'text' },
  ],
})
