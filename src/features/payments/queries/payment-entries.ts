import type { PayloadRequest } from 'payload'

import { formatReference } from '@/domain/numbering'
import { formatDocumentNumber } from '@/domain/payments/document'
import { METHOD_NAMES } from '@/domain/valuation/names'
import type { Payment, PurchaseDocument } from '@/payload-types'
import { idOf, populated } from '@/platform/database/relation'

import { day, type Entries, euros, iban, instant } from '@/shop/entries'

function documentEntries(document: PurchaseDocument): Entries {
  return {
    Número: formatDocumentNumber(document.number),
    Fecha: day(document.issuedOn),
    'Anulado el': day(document.voidedOn),
    Nombre: document.seller?.name,
    NIF: document.seller?.nif,
    Domicilio: document.seller?.address,
    Prendas: document.garmentCount,
    Total: euros(document.totalCents),
    ...(document.bonusCents > 0 && { Bonificación: euros(document.bonusCents) }),
  }
}

function paymentEntries(payment: Payment, document: PurchaseDocument | undefined): Entries {
  return {
    Fecha: day(payment.date),
    Valoración: formatReference(populated(payment.valuation)),
    Importe: euros(payment.amountCents),
    ...(payment.bonusCents > 0 && { Bonificación: euros(payment.bonusCents) }),
    'Forma de pago': payment.paymentMethod && METHOD_NAMES[payment.paymentMethod],
    IBAN: iban(payment.iban),
    Titular: payment.accountHolder,
    'Anulado el': instant(payment.voidedAt),
    'Documento de compra': document && documentEntries(document),
  }
}

/** By whom it paid, not by its valuation, which can go to another client once the payment is voided. */
export async function readPaymentEntries(req: PayloadRequest, client: number): Promise<Entries[]> {
  const all = { sort: 'id', pagination: false, req }
  const payments = await req.payload.find({
    collection: 'payments',
    where: { client: { equals: client } },
    depth: 1,
    ...all,
  })
  const documents = await req.payload.find({
    collection: 'purchase-documents',
    where: { 'payment.client': { equals: client }, retention: { equals: 'whole' } },
    ...all,
  })
  return payments.docs.map((payment) =>
    paymentEntries(
      payment,
      documents.docs.find((each) => each.payment && idOf(each.payment) === payment.id),
    ),
  )
}
