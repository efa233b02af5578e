import { accountHolderSchema, ibanSchema } from '@/domain/valuation/inputs'
import { METHOD_NAMES } from '@/domain/valuation/names'
import type { PaymentMethod } from '@/domain/valuation/state'
import { choice, identifier, text } from '@/platform/spreadsheet/read/column-types'
import type { Columns } from '@/platform/spreadsheet/read/read-records'

export interface PaymentFields {
  paymentMethod?: PaymentMethod
  iban?: string
  accountHolder?: string
}

const sepaIban = ibanSchema('sepa')

/** Clients and valuations both have them. */
export const paymentColumns: Columns<PaymentFields> = {
  paymentMethod: {
    title: 'Forma de pago',
    names: ['método de pago'],
    type: choice({
      efectivo: [METHOD_NAMES.efectivo, 'metálico', 'contado'],
      transferencia: [METHOD_NAMES.transferencia, 'transf'],
    }),
  },
  iban: {
    title: 'IBAN',
    names: ['cuenta bancaria', 'número de cuenta'],
    type: identifier((iban) => sepaIban.parse(iban)),
  },
  accountHolder: { title: 'Titular', names: ['titular de la cuenta'], type: text(accountHolderSchema) },
}
