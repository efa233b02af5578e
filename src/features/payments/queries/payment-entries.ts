import type { PayloadRequest } from 'payload'

import type { Locale } from '@/domain/locale'
import { formatReference } from '@/domain/numbering'
import { formatDocumentNumber } from '@/domain/payments/document'
import { familyNames } from '@/domain/valuation/family-names'
import type { Payment, PurchaseDocument } from '@/payload-types'
import { idOf, populated } from '@/platform/database/relation'
import { day, type Entries, euros, iban, instant } from '@/shop/entries'

import { downloadTexts } from '../texts/download'

function documentEntries(document: PurchaseDocument, locale: Locale): Entries {
  const says = downloadTexts[locale]
  return {
    [says.number]: formatDocumentNumber(document.number),
    [says.date]: day(document.issuedOn),
    [says.voided]: day(document.voidedOn),
    [says.name]: document.seller?.name,
    [says.nif]: document.seller?.nif,
    [says.address]: document.seller?.address,
    [says.garments]: document.garmentCount,
    [says.total]: euros(document.totalCents),
    ...(document.bonusCents > 0 && { [says.bonus]: euros(document.bonusCents) }),
  }
}

function paymentEntries(payment: Payment, document: PurchaseDocument | undefined, locale: Locale): Entries {
  const says = downloadTexts[locale]
  return {
    [says.date]: day(payment.date),
    [says.valuation]: formatReference(populated(payment.valuation)),
    [says.amount]: euros(payment.amountCents),
    ...(payment.bonusCents > 0 && { [says.bonus]: euros(payment.bonusCents) }),
    [says.method]: payment.paymentMethod && familyNames[locale].methods[payment.paymentMethod],
    IBAN: iban(payment.iban),
    [says.holder]: payment.accountHolder,
    [says.voided]: instant(payment.voidedAt),
    [says.document]: document && documentEntries(document, locale),
  }
}

/** By whom it paid, not by its valuation, which can go to another client once the payment is voided. */
export async function readPaymentEntries(
  req: PayloadRequest,
  client: number,
  locale: Locale,
): Promise<Entries[]> {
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
      locale,
    ),
  )
}
