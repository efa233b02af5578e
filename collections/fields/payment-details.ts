import type { Field } from 'payload'

import { PAYMENT_METHODS } from '@/domain/valuation/state'

import { payerOrFamily, serverWritten } from '../../access/field-rules'
import { SERVER_ONLY } from './server-only'

const BANK_DETAIL = { ...SERVER_ONLY, access: { ...serverWritten, read: payerOrFamily } }

/** How a family wants to be paid: remembered on the client, settled on the valuation, frozen in the payment. */
export function paymentDetails(): Field[] {
  return [
    {
      name: 'paymentMethod',
      type: 'select',
      options: [...PAYMENT_METHODS],
      enumName: 'payment_method',
      ...SERVER_ONLY,
    },
    { name: 'iban', type: 'text', ...BANK_DETAIL },
    { name: 'accountHolder', type: 'text', ...BANK_DETAIL },
  ]
}
