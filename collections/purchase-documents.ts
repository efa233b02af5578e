import type { Field } from 'payload'

import { RETENTIONS } from '@/domain/payments/document'
import { PAYMENT_METHODS } from '@/domain/valuation/state'

import { allow, staffOrSeller } from '../access/rules'
import { defineCollection } from './define'
import { tally } from './fields/number'
import { day } from './fields/text'

function party(name: string): Field {
  return {
    name,
    type: 'group',
    fields: [
      { name: 'name', type: 'text' },
      { name: 'nif', type: 'text' },
      { name: 'address', type: 'text' },
    ],
  }
}

const WHOLE = { retention: { equals: 'whole' } }
const ownDocuments = staffOrSeller('pay', 'payment.client.account', WHOLE)

/**
 * What a payment bought, copied when it was made. None is ever deleted, so the next number is the last
 * plus one and there is no counter to edit.
 */
export const PurchaseDocuments = defineCollection({
  slug: 'purchase-documents',
  defaultSort: 'number',
  admin: { hidden: true },
  access: allow({
    // Not even staff read a blocked document.
    read: async (args) => {
      const allowed = await ownDocuments(args)
      return allowed === true ? WHOLE : allowed
    },
  }),
  fields: [
    tally('number', { unique: true }),
    { name: 'payment', type: 'relationship', relationTo: 'payments', unique: true },
    day('issuedOn', { required: true }),
    day('paidOn', { required: true, index: true }),
    day('voidedOn', { index: true }),
    { name: 'reference', type: 'text', required: true },
    party('seller'),
    party('buyer'),
    {
      name: 'goods',
      type: 'json',
      typescriptSchema: [() => ({ tsType: "import('./domain/payments/document').Good[] | null" })],
    },
    tally('garmentCount'),
    tally('totalCents'),
    tally('bonusCents'),
    {
      name: 'paymentMethod',
      type: 'select',
      options: [...PAYMENT_METHODS],
      enumName: 'payment_method',
      required: true,
    },
    { name: 'retention', type: 'select', options: [...RETENTIONS], required: true, defaultValue: 'whole' },
  ],
})
