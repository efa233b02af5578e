import { describe, expect, test } from 'vitest'

import { mergeClients } from '@/features/clients/use-cases/merge-clients'
import { findLinkedValuation, findOwnValuation } from '@/features/offers/queries/own-valuations'
import { readCashPaid } from '@/features/payments/queries/read-paid'
import { markPaid, undoPayment } from '@/features/payments/use-cases/mark-paid'
import { documentPdf } from '@/features/purchase-documents/queries/document-pdf'
import { downloadDocument } from '@/features/purchase-documents/queries/download-document'
import { completeSeller, saveOwnNif } from '@/features/purchase-documents/use-cases/complete-seller'
import { readSheet } from '@/features/valuations/queries/read-sheet'
import { settleVisit } from '@/features/valuations/use-cases/settle-visit'

import { codeOf, documentsOf, importedDebt, today, TRANSFER_SEEN, transferDebt } from '../support/debts'
import { readPdf, readPdfText } from '../support/pdf'
import {
  CASH_SEEN,
  line,
  newClient,
  newFamily,
  now,
  owedBag,
  sentBag,
  staff,
  stored,
  storedOf,
} from '../support/records'
import { payload, req, rows } from '../support/shop'
import { identifyShop } from '../support/shop-details'

async function textOf(response) {
  return (await readPdfText(await response.arrayBuffer())).join(' ')
}

await identifyShop()
const client = await newClient()

describe('a purchase document', () => {
  test('freezes both parties and what was paid, and shows the family no price, code or percentage', async () => {
    const family = await newFamily({ name: 'Олена Goñi', address: null, postcode: null })
    const id = await owedBag(family.client, {
      lines: [line(), line({ code: 'BB2', price: 250, quantity: 3 }), line({ quantity: 3 })],
      receivedCount: 9,
    })
    await markPaid(staff, {
      id,
      ...CASH_SEEN,
      seller: { address: 'Calle Nueva 3', postcode: '01001', nif: '11111111H' },
    })
    expect((await readSheet(staff, id)).client).toMatchObject({ address: 'Calle Nueva 3', nif: '11111111H' })

    await payload.update({
      collection: 'clients',
      id: family.client.id,
      data: { name: 'Otro Nombre', nif: '' },
    })
    const [{ id: document, name }] = (await findOwnValuation(family.req, id)).documents
    const text = await textOf(await downloadDocument(family.req, document))
    expect(name).toBe('DC-000001')
    for (const part of [
      ...[
        'DC-000001',
        'Tienda de Prueba, S.L.',
        'A11111119',
        'Plaza de Prueba 2',
        'Олена Goñi',
        '11111111H',
        'Calle Nueva 3, 01001',
      ],
      ...[
        'Pantalón 1 6,32 € 6,32 €',
        'Body 3 ≈ 0,69 € 2,08 €',
        'Pantalón 3 ≈ 6,32 € 18,95 €',
        'Total 7 27,35 €',
        'Firma',
      ],
    ])
      expect(text).toContain(part)
    expect(text).not.toMatch(/19,99|2,50|PA1|BB2|%|PVP|IVA|factura|ANULADO/i)
    expect((await findLinkedValuation(req, (await stored(id)).linkToken, now)).valuation).not.toHaveProperty(
      'documents',
    )
  })

  test('is voided and kept when its payment is undone, and the next payment gets the next number', async () => {
    const id = await importedDebt(client, { date: today, settledOn: today })
    await markPaid(staff, { id, ...CASH_SEEN })
    const [{ id: payment }] = await storedOf('payments', id)
    await undoPayment(staff, { id, payment })
    await markPaid(staff, { id, ...CASH_SEEN })
    expect(await codeOf(undoPayment(staff, { id, payment })), 'a page left open').toBe('stale')

    const goods = [{ label: 'Ropa infantil usada', quantity: 3, totalCents: 1000 }]
    const documents = await documentsOf(id)
    expect(documents).toMatchObject([
      { number: 2, voidedOn: today, goods },
      { number: 3, voidedOn: null, goods },
    ])
    expect(await textOf(await downloadDocument(staff.req, documents[0].id))).toContain('ANULADO')
    expect((await readCashPaid(req, today)).map(({ amountCents }) => amountCents)).toEqual([1000, 2735])
  })

  test('comes with a visit to the counter, and one that fails gives its number back', async () => {
    const id = await sentBag(client)
    const visit = {
      id,
      version: 1,
      seen: { leftoverChoice: 'sin_decidir' },
      answer: 'accept',
      payment: { method: 'efectivo', paidNow: true },
      seller: { nif: 'Z1234567R' },
    }
    expect(
      await codeOf(settleVisit(staff, { ...visit, leftovers: { way: 'handBack', count: 99, before: 0 } })),
    ).toBe('more_than_on_shelf')
    await settleVisit(staff, visit)
    expect(await documentsOf(id)).toMatchObject([
      { number: 4, totalCents: 1264, seller: { nif: 'Z1234567R' } },
    ])
  })

  test('of many lines runs over pages, and is signed under goods and the total', async () => {
    const [document] = (await payload.find({ collection: 'purchase-documents', limit: 1 })).docs
    const goods = Array.from({ length: 61 }, (_, index) => ({
      label: `Prenda ${index}.`,
      quantity: 1,
      totalCents: 1,
    }))
    const pages = await readPdf(await documentPdf({ ...document, goods }))
    expect(pages.flatMap(({ text }) => text.match(/Prenda \d+\./g))).toEqual(goods.map(({ label }) => label))
    expect(pages.at(-1).text).toMatch(/DC-000001.*Prenda 60.*Total.*Firma/)
    expect(Math.max(...pages.map(({ ink }) => ink.bottom))).toBeLessThan(290)
  })

  test('opens for its family and for staff, follows a merge, and for nobody once blocked', async () => {
    const [owner, other, duplicate] = [await newFamily(), await newFamily(), await newClient()]
    const id = await transferDebt(duplicate)
    await markPaid(staff, { id, ...TRANSFER_SEEN })
    await mergeClients(staff, { survivor: owner.client.id, duplicate: duplicate.id })
    const [document] = await documentsOf(id)
    const statuses = () =>
      Promise.all(
        [req, other.req, owner.req, staff.req].map(
          async (reader) => (await downloadDocument(reader, document.id)).status,
        ),
      )

    expect(await statuses()).toEqual([401, 404, 200, 200])
    await rows("update purchase_documents set retention = 'blocked' where id = $1", [document.id])
    expect(await statuses()).toEqual([401, 404, 404, 404])
    expect((await readSheet(staff, id)).documents).toEqual([])

    expect(await codeOf(saveOwnNif(other.req, { id: owner.client.id, nif: '11111111H' }))).toBe('not_found')
  })

  test('gives the code of a seller whose name cannot be printed, and a line to write it on', async () => {
    const family = await newFamily({ name: '王秀英' })
    const id = await owedBag(family.client)
    await markPaid(staff, { id, ...CASH_SEEN })
    const [{ id: document }] = (await findOwnValuation(family.req, id)).documents
    expect(await textOf(await downloadDocument(family.req, document))).toContain(
      `Cliente ${family.client.code} Nombre: NIF:`,
    )
  })
})

test('a NIF that staff type does not replace one that the family has given meanwhile', async () => {
  const family = await newFamily()
  const { id: client } = family.client
  const id = await owedBag(family.client)
  await saveOwnNif(family.req, { id: client, nif: '11111111H' })

  const seller = { nif: '00000000T' }
  const visit = { id, version: 1, seen: {}, payment: { method: 'efectivo', paidNow: true } }
  for (const press of [
    () => completeSeller(staff.req, client, seller),
    () => markPaid(staff, { id, ...CASH_SEEN, seller }),
    () => settleVisit(staff, { ...visit, seller }),
  ])
    await expect(press()).rejects.toMatchObject({
      field: 'seller.nif',
      message: expect.stringContaining('«11111111H»'),
    })
  expect(await documentsOf(id)).toEqual([])

  expect(await completeSeller(staff.req, client, { nif: '11111111H' })).toBe(true)
  await settleVisit(staff, { ...visit, seller: {} })
  expect(await documentsOf(id)).toMatchObject([{ seller: { nif: '11111111H' } }])
})
