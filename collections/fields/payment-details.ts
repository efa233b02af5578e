import type { Field } from 'payload'

import { PAYMENT_METHODS } from '@/domain/valuation/state'

import { UNSEEN } from './unseen'

/** How a family wants to be paid: remembered on the client, settled on the valuation, frozen in the payment. */
export function paymentDetails(): Field[] {
  return [
    {
      name: 'paymentMethod',
      type: 'select',
      options: [...PAYMENT_METHODS],
      enumName: 'payment_method',
      ...UNSEEN,
    },
    { name: 'iban', type: 'text', ...UNSEEN },
    { name: 'accountHolder', type: 'text', ...UNSEEN },
  ]
}
