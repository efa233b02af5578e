import type { PayloadRequest } from 'payload'

import type { Day } from '@/domain/days'
import { formatReference } from '@/domain/numbering'
import { goodsOf, postalAddress } from '@/domain/payments/document'
import { insertRows, withIds } from '@/platform/database/many-rows'

import type { BulkValuation } from './valuations'

export interface BulkPayment {
  id: number
  paidOn: Day
  reference: string
  valuation: BulkValuation
}

async function issueDocuments(req: PayloadRequest, payments: BulkPayment[]): Promise<void> {
  const shop = await req.payload.findGlobal({ slug: 'shop', req })
  const buyer = { buyerName: shop.legalName ?? shop.name, buyerNif: shop.taxId, buyerAddress: shop.address }
  const documents = payments.map(({ id, paidOn, reference, valuation: { client, state, lines } }, nth) => ({
    ...{ number: nth + 1, paymentId: id, issuedOn: paidOn, paidOn, reference },
    ...{ sellerName: client.name, sellerAddress: postalAddress(client), ...buyer },
    goods: goodsOf(state, lines),
    garmentCount: state.acceptedCount,
    totalCents: state.payoutCents,
    paymentMethod: state.paymentMethod,
  }))
  await insertRows(req, 'purchase_documents', documents)
}

/** A payment and a purchase document for each paid valuation, in the order of their dates. */
export async function createPayments(
  req: PayloadRequest,
  valuations: BulkValuation[],
  markedBy: string,
): Promise<BulkPayment[]> {
  const paid = valuations
    .flatMap((valuation) => (valuation.state.paidOn ? { valuation, paidOn: valuation.state.paidOn } : []))
    .sort((a, b) => a.paidOn.localeCompare(b.paidOn))
  const payments = (await withIds(req, 'payments', paid)).map((payment) => ({
    ...payment,
    reference: formatReference(payment.valuation),
  }))
  await insertRows(
    req,
    'payments',
    payments.map(({ id, paidOn, valuation: { id: valuationId, client, state } }) => ({
      ...{ id, valuationId, clientId: client.id, date: paidOn, amountCents: state.payoutCents, markedBy },
      ...{ paymentMethod: state.paymentMethod, iban: state.iban, accountHolder: state.accountHolder },
    })),
  )
  await issueDocuments(req, payments)
  return payments
}
