import type { PayloadRequest, Where } from 'payload'

import { formatDocumentNumber } from '@/domain/payments/document'
import { idOf } from '@/platform/database/relation'

export interface DocumentLink {
  id: number
  payment: number | null
  name: string
  voided: boolean
}

/** Those that whoever is signed in may open. */
async function listDocuments(req: PayloadRequest, where: Where): Promise<DocumentLink[]> {
  const { docs } = await req.payload.find({
    collection: 'purchase-documents',
    where,
    select: { number: true, payment: true, voidedOn: true },
    pagination: false,
    overrideAccess: false,
    disableErrors: true,
    req,
  })
  return docs.map(({ id, number, payment, voidedOn }) => ({
    id,
    payment: payment ? idOf(payment) : null,
    name: formatDocumentNumber(number),
    voided: Boolean(voidedOn),
  }))
}

export function documentsOfValuation(req: PayloadRequest, valuation: number): Promise<DocumentLink[]> {
  return listDocuments(req, { 'payment.valuation': { equals: valuation } })
}

export async function documentsOfPayments(req: PayloadRequest, payments: number[]): Promise<DocumentLink[]> {
  return payments.length > 0 ? listDocuments(req, { payment: { in: payments } }) : []
}
