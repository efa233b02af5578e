'use server'

import { sellerSchema } from '@/domain/payments/inputs'
import { payInCredit } from '@/features/credit/use-cases/pay-in-credit'
import {
  accountRequest,
  creditRequest,
  methodRequest,
  payRequest,
  undoPaymentRequest,
} from '@/features/valuations/requests'
import { sheetAction, type SheetResult } from '@/features/valuations/staff/sheet-action'

import { chooseMethod, giveAccount } from '../../use-cases/choose-payment'
import { markPaid, undoPayment } from '../../use-cases/mark-paid'
import { returnTransfer } from '../../use-cases/return-transfer'

const moneyAction: typeof sheetAction = (useCase, schema, raw, whenBroken) =>
  sheetAction(useCase, schema, raw, whenBroken, 'pay')

export async function recordMethodAction(raw: unknown): SheetResult {
  return moneyAction(chooseMethod, methodRequest, raw)
}

export async function recordAccountAction(raw: unknown): SheetResult {
  return moneyAction(giveAccount, accountRequest('sepa'), raw, 'No se pudieron guardar los cambios')
}

export async function markPaidAction(raw: unknown): SheetResult {
  return moneyAction(markPaid, payRequest, raw)
}

export async function payInCreditAction(raw: unknown): SheetResult {
  return moneyAction(payInCredit, creditRequest.extend({ seller: sellerSchema.optional() }), raw)
}

export async function undoPaymentAction(raw: unknown): SheetResult {
  return moneyAction(undoPayment, undoPaymentRequest, raw)
}

export async function returnTransferAction(raw: unknown): SheetResult {
  return moneyAction(returnTransfer, undoPaymentRequest, raw, 'No se pudo anotar la devolución')
}
