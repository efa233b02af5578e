import { staffEyesOnly } from '../access/field-rules'
import { allow, staffOrSeller } from '../access/rules'
import { defineCollection } from './define'
import { flag } from './fields/flag'
import { tally } from './fields/number'
import { paymentDetails } from './fields/payment-details'
import { signer } from './fields/signer'
import { day } from './fields/text'

/** Money that left the shop. A payment marked by mistake is voided, never deleted. */
export const Payments = defineCollection({
  slug: 'payments',
  defaultSort: 'id',
  admin: { hidden: true },
  access: allow({ read: staffOrSeller('pay', 'client.account') }),
  fields: [
    // Of the press that marked it, which tells a retry from someone about to pay again.
    { name: 'uid', type: 'text', unique: true, access: staffEyesOnly },
    { name: 'valuation', type: 'relationship', relationTo: 'valuations', required: true },
    { name: 'client', type: 'relationship', relationTo: 'clients', required: true },
    day('date', { required: true, index: true }),
    tally('amountCents'),
    // Given in credit on top of the amount, and no part of what the clothes cost.
    tally('bonusCents'),
    ...paymentDetails(),
    { name: 'markedBy', type: 'text', required: true, access: staffEyesOnly },
    signer('markedByUser'),
    { name: 'voidedAt', type: 'date' },
    { name: 'voidedBy', type: 'text', access: staffEyesOnly },
    signer('voidedByUser'),
    // It was voided because the bank sent it back, not because it was marked by mistake.
    flag('returned'),
  ],
})
