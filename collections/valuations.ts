import { REASONS } from '@/domain/valuation/explanation'
import { LEFTOVER_CHOICES, STATUSES } from '@/domain/valuation/state'

import { hiddenUntilOffered, hiddenWhileOpen, staffEyesOnly } from '../access/field-rules'
import { allow, staffOrSeller } from '../access/rules'
import {
  assignLink,
  assignNumberAndFactor,
  deriveFlags,
  refuseErasedClient,
  refuseMistypedYear,
  retireValuationNumber,
  totalsFromLines,
} from '../hooks/valuations'
import { defineCollection } from './define'
import { flag } from './fields/flag'
import { tally } from './fields/number'
import { paymentDetails } from './fields/payment-details'
import { day } from './fields/text'

export const Valuations = defineCollection({
  slug: 'valuations',
  labels: { singular: 'Valoración', plural: 'Valoraciones' },
  defaultSort: '-number',
  admin: { hidden: true },
  access: allow({ read: staffOrSeller('serve', 'client.account') }),
  hooks: {
    beforeChange: [
      refuseMistypedYear,
      assignNumberAndFactor,
      refuseErasedClient,
      assignLink,
      totalsFromLines,
      deriveFlags,
    ],
    afterDelete: [retireValuationNumber],
  },
  fields: [
    { name: 'uid', type: 'text', unique: true, access: staffEyesOnly },
    tally('number', { unique: true }),
    day('date', { required: true, index: true }),
    { name: 'client', type: 'relationship', relationTo: 'clients', required: true },
    flag('imported'),
    // Its client has been erased, so only its amounts are left.
    flag('erased'),
    { name: 'notes', type: 'textarea', access: staffEyesOnly },

    // The offer
    {
      name: 'status',
      type: 'select',
      options: [...STATUSES],
      required: true,
      defaultValue: 'pendiente',
      index: true,
    },
    tally('receivedCount'),
    tally('acceptedCount', { access: hiddenUntilOffered }),
    tally('lineCount', { access: staffEyesOnly }),
    tally('netFactorBp', { access: staffEyesOnly }),
    tally('grossCents', { access: staffEyesOnly }),
    tally('netCents', { access: staffEyesOnly }),
    tally('payoutCents', { access: hiddenUntilOffered }),
    {
      name: 'refused',
      type: 'group',
      access: hiddenWhileOpen,
      fields: REASONS.map((reason) => tally(reason, { required: false })),
    },
    { name: 'message', type: 'textarea', access: hiddenWhileOpen },
    // What being paid in credit would add. Empty unless the offer was sent with that choice.
    { name: 'bonusCents', type: 'number' },
    day('expectedOn'),
    tally('offerVersion'),
    day('sentOn', { index: true }),
    day('answerBy'),
    day('settledOn', { index: true }),

    // The money
    ...paymentDetails(),
    flag('ibanReturned'),
    day('paidOn'),
    flag('everPaid'),
    flag('writtenOff'),
    flag('inBankBatch'),

    // The clothes
    {
      name: 'leftoverChoice',
      type: 'select',
      options: [...LEFTOVER_CHOICES],
      required: true,
      defaultValue: 'sin_decidir',
    },
    tally('returnedCount'),
    tally('recycledCount'),
    day('collectBy'),

    // Reaching the family
    { name: 'linkToken', type: 'text', unique: true, access: staffEyesOnly },
    flag('untold'),
    day('remindOn'),

    flag('needsDecision', { index: true }),
    flag('closed', { index: true }),
    day('closedOn'),
  ],
})
