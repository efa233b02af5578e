import { accountHolderSchema, ibanSchema } from '@/domain/valuation/inputs'
import { METHOD_NAMES } from '@/domain/valuation/names'
import type { MoneyMethod, PaymentMethod } from '@/domain/valuation/state'
import { choice, identifier, text } from '@/platform/spreadsheet/read/column-types'
import type { Columns } from '@/platform/spreadsheet/read/read-records'

export interface PaymentFields {
  paymentMethod?: PaymentMethod
  iban?: string
  accountHolder?: string
}

export const MONEY_WORDS: Record<MoneyMethod, string[]> = {
  efectivo: [METHOD_NAMES.efectivo, 'metálico', 'contado'],
  transferencia: [METHOD_NAMES.transferencia, 'transf'],
}

const sepaIban = ibanSchema('sepa')

/** Clients and valuations both have them. */
export const paymentColumns: Columns<PaymentFields> = {
  paymentMethod: {
    title: 'Forma de pago',
    names: ['método de pago'],
    type: choice(MONEY_WORDS),
  },
  iban: {
    title: 'IBAN',
    names: ['cuenta bancaria', 'número de cuenta'],
    type: identifier((iban) => sepaIban.parse(iban)),
  },
  accountHolder: { title: 'Titular', names: ['titular de la cuenta'], type: text(accountHolderSchema) },
}
