import type { Field } from 'payload'

import { PAYMENT_METHODS } from '@/domain/valuation/state'

import { serverWritten } from '../../access/field-rules'

/** How a family wants to be paid: remembered on the client, settled on the valuation, frozen in the payment. */
export function paymentDetails(): Field[] {
  const hidden = {
    access: serverWritten,
    admin: { hidden: true, disableListColumn: true, disableListFilter: true },
  }
  return [
    {
      name: 'paymentMethod',
      type: 'select',
      options: [...PAYMENT_METHODS],
      enumName: 'payment_method',
      ...hidden,
    },
    { name: 'iban', type: 'text', ...hidden },
    { name: 'accountHolder', type: 'text', ...hidden },
  ]
}
