import { randomUUID } from 'node:crypto'

import { parse } from 'csv-parse/sync'
import { handleEndpoints } from 'payload'
import readWorkbook from 'read-excel-file/node'
import { describe, expect, test } from 'vitest'

import { addDays, dayOf } from '@/domain/days'
import { NEW_VALUATION } from '@/domain/valuation/state'
import { startSession } from '@/features/accounts/use-cases/sessions'
import { mergeClients } from '@/features/clients/merge-clients'
import { readOwed } from '@/features/payments/read-owed'
import { readCashPaid } from '@/features/payments/read-paid'
import { cancelBatch, confirmBatch } from '@/features/payments/use-cases/close-batch'
import { createBatch } from '@/features/payments/use-cases/create-batch'
import { saveOwnNif } from '@/features/purchase-documents/complete-seller'
import { documentPdf } from '@/features/purchase-documents/document-pdf'
import { downloadDocument } from '@/features/purchase-documents/download-document'
import { findLinkedValuation, findOwnValuation } from '@/features/valuations/family/queries'
import { readSheet } from '@/features/valuations/staff/read-sheet'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'
import { chooseMethod, giveAccount } from '@/features/valuations/use-cases/choose-payment'
import { deleteValuation } from '@/features/valuations/use-cases/delete-valuation'
import { markPaid, undoPayment } from '@/features/valuations/use-cases/mark-paid'
import { settleAtCounter } from '@/features/valuations/use-cases/settle-at-counter'
import { takeStep } from '@/features/valuations/use-cases/take-step'
import { inTransaction } from '@/platform/database/transaction'

import { readPdf } from '../support/pdf'
import {
  CASH_SEEN,
  daysLater,
  historyOf,
  IBAN,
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
import { config, everythingStored, payload, req, rows } from '../support/shop'
import { onServer } from '../support/storage'

const OTHER_IBAN = 'ES6000491500051234567892'
const today = dayOf(now)
const { token } = await inTransaction(req, (inner) => startSession(inner, staff.req.user.id))

function get(path) {
  const headers = { authorization: `JWT ${token}` }
  return handleEndpoints({
    config,
    request: new Request(`${payload.config.serverURL}/api${path}`, { headers }),
  })
}

async function documentsOf(id) {
  const where = { 'payment.valuation': { equals: id } }
  return (await payload.find({ collection: 'purchase-documents', where, pagination: false })).docs
}

async function textOf(response) {
  return (await readPdf(await response.arrayBuffer())).map(({ text }) => text).join(' ')
}

/** An accepted valuation as an import stores it, which is also the quickest to make. */
async function importedDebt(client, fields = {}) {
  const debt = {
    imported: true,
    status: 'aceptada',
    date: '2024-01-10',
    settledOn: '2024-01-10',
    offerVersion: 1,
  }
  const data = {
    ...NEW_VALUATION,
    ...debt,
    client: client.id,
    receivedCount: 3,
    acceptedCount: 3,
    payoutCents: 1000,
    paymentMethod: 'efectivo',
    ...fields,
  }
  return (await payload.create({ collection: 'valuations', data })).id
}

function transferDebt(client, fields = {}) {
  return importedDebt(client, {
    date: today,
    settledOn: today,
    paymentMethod: 'transferencia',
    iban: IBAN,
    accountHolder: "Iñaki D'Amico & Cía",
    ...fields,
  })
}

function batchOf(ids, fields = {}, actor = staff) {
  const transfers = ids.map((id) => ({ id, version: 1, iban: IBAN }))
  return createBatch(actor, { uid: randomUUID(), executeOn: today, transfers, ...fields })
}

const TRANSFER_SEEN = { version: 1, method: 'transferencia', iban: IBAN }
const codeOf = (attempt) =>
  attempt.then(
    () => 'done',
    (error) => error.code ?? error,
  )
const client = await newClient()

test('a batch needs to know who the shop is', async () => {
  const id = await transferDebt(client)
  await payload.updateGlobal({
    slug: 'shop',
    data: { legalName: 'Tienda de Prueba, S.L.', taxId: 'A11111111', address: 'Plaza de Prueba 2' },
  })
  await expect(batchOf([id])).rejects.toThrow('el banco necesita un NIF válido y el IBAN de la tienda')
  await payload.updateGlobal({ slug: 'shop', data: { taxId: 'A11111119' } })
  await payload.updateGlobal({ slug: 'bank', data: { iban: 'es60 0049 1500 0512 3456 7892' } })
  await cancelBatch(staff, { id: await batchOf([id]) })
  await deleteValuation(staff, { id })
})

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
      await codeOf(
        settleAtCounter(staff, { ...visit, leftovers: { way: 'handBack', count: 99, before: 0 } }),
      ),
    ).toBe('more_than_on_shelf')
    await settleAtCounter(staff, visit)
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
})

describe('a batch', () => {
  test('pays nothing until it is confirmed, and always gives the same file', async () => {
    const ids = [await transferDebt(client), await transferDebt(client, { payoutCents: 553 })]
    const uid = randomUUID()
    const id = await batchOf(ids, { uid })
    expect(await batchOf(ids, { uid }), 'a retry').toBe(id)
    const download = async () => (await get(`/bank-batches/${id}/file.xml`)).text()

    const before = await everythingStored()
    const file = await download()
    expect(await everythingStored()).toEqual(before)
    expect(file).toMatch(
      /pain.001.001.03.*<CtrlSum>15.53<.*A11111119000.*ES6000491500051234567892.*Inaki D'Amico \+ Cia/s,
    )

    const [first] = ids
    for (const change of [
      () => markPaid(staff, { id: first, ...TRANSFER_SEEN }),
      () => giveAccount(staff, { id: first, iban: OTHER_IBAN, accountHolder: 'x' }),
      () => chooseMethod(staff, { id: first, method: 'efectivo' }),
      () => takeStep(staff, { id: first, step: 'writeOff' }),
      () => deleteValuation(staff, { id: first }),
      () => batchOf([first]),
    ])
      expect(await codeOf(change())).toBe('in_bank_batch')
    expect(await codeOf(confirmBatch(staff, { id, paidOn: addDays(today, 1) }))).toBe('paid_in_future')
    expect(await codeOf(confirmBatch(staff, { id, paidOn: addDays(today, -1) }))).toBe('paid_before_batch')

    const paidOn = addDays(today, 1)
    await payload.updateGlobal({ slug: 'bank', data: { painVersion: 'pain.001.001.09' } })
    await confirmBatch(daysLater(staff, 3), { id, paidOn })
    for (const each of ids) {
      expect(await stored(each)).toMatchObject({ paidOn, inBankBatch: false })
      expect(await storedOf('payments', each)).toMatchObject([{ date: paidOn, iban: IBAN }])
      expect(await documentsOf(each)).toMatchObject([{ paidOn, issuedOn: dayOf(daysLater(staff, 3).now) }])
    }
    expect((await everythingStored()).mails.length - before.mails.length).toBe(2)
    expect(await codeOf(cancelBatch(staff, { id }))).toBe('confirmed')
    expect(await download()).toBe(file)

    await rows('update bank_batches set file = null where id = $1', [id])
    expect(await download()).toContain('datos personales que se han borrado')
  })

  test('can be cancelled, and a bounced transfer goes in another under a new id', async () => {
    const id = await transferDebt(client)
    const cancelled = await batchOf([id])
    await cancelBatch(staff, { id: cancelled })
    expect((await get(`/bank-batches/${cancelled}/file.xml`)).status).toBe(409)
    expect(await codeOf(confirmBatch(staff, { id: cancelled, paidOn: today }))).toBe('cancelled')

    const bounced = await batchOf([id])
    await confirmBatch(staff, { id: bounced, paidOn: today })
    await undoPayment(staff, { id })
    await confirmBatch(staff, { id: bounced, paidOn: today })
    expect((await stored(id)).paidOn, 'confirming again pays nothing').toBeNull()

    const last = await batchOf([id])
    expect(await (await get(`/bank-batches/${last}/file.xml`)).text()).toContain('pain.001.001.09')
    expect(await historyOf(id)).toEqual([
      'joinBatch',
      'leaveBatch',
      'joinBatch',
      'payInBatch',
      'undoPayment',
      'joinBatch',
    ])
  })

  test('takes all its transfers or none, and names the one in the way', async () => {
    const good = await transferDebt(client)
    for (const [fields, complaint] of [
      [{ iban: OTHER_IBAN }, 'ha cambiado mientras la mirabas'],
      [{ paymentMethod: 'efectivo' }, 'no ha elegido cobrar por transferencia'],
      [{ payoutCents: 0 }, '0,00 €'],
      [{ accountHolder: 'Олена Коваль' }, 'letras latinas'],
    ]) {
      const bad = await transferDebt(client, fields)
      const { number } = await stored(bad)
      await expect(batchOf([good, bad])).rejects.toThrow(new RegExp(`^VAL-\\d+-0*${number}: .*${complaint}`))
    }
    expect(await codeOf(batchOf([good, good]))).toBe('in_bank_batch')
    expect(await codeOf(batchOf([good], { executeOn: addDays(today, -1) }))).toBe('execution_past')
    expect(await historyOf(good)).toEqual([])
  })

  test("is staff's alone", async () => {
    const family = await newFamily()
    const [id, open] = [await transferDebt(family.client), await batchOf([await transferDebt(family.client)])]
    for (const [actor, code] of [
      [family, 'staff_only'],
      [{ ...family, as: 'staff' }, 'staff_only'],
      [{ ...staff, req }, 'signed_out'],
    ]) {
      const attempts = [
        batchOf([id], {}, actor),
        confirmBatch(actor, { id: open, paidOn: today }),
        cancelBatch(actor, { id: open }),
      ]
      expect(await Promise.all(attempts.map(codeOf))).toEqual([code, code, code])
    }
  })
})

test('what is owed is sorted by way of paying, with a flag on an account that is new or has changed', async () => {
  const before = await readOwed(req)
  const [known, stranger] = [await newClient(), await newClient()]
  await markPaid(staff, { id: await transferDebt(known), ...TRANSFER_SEEN })
  const ids = [
    await transferDebt(known),
    await transferDebt(known, { iban: OTHER_IBAN }),
    await transferDebt(stranger),
    await transferDebt(stranger),
  ]
  await markPaid(staff, { id: ids[3], ...TRANSFER_SEEN })
  await undoPayment(staff, { id: ids[3] })
  await batchOf([await transferDebt(known, { payoutCents: 7 })])
  for (const fields of [
    { paymentMethod: 'efectivo', payoutCents: 99_999 },
    { paymentMethod: 'efectivo', payoutCents: 100_000 },
    { iban: null },
    { paymentMethod: null },
    { writtenOff: true },
  ])
    await transferDebt(known, fields)

  const owed = await readOwed(req)
  expect(ids.map((id) => owed.transferencia.debts.find((debt) => debt.id === id).ibanFlag)).toEqual([
    null,
    'changed',
    'new',
    'undone',
  ])
  expect(
    Object.fromEntries(Object.keys(owed).map((way) => [way, owed[way].totalCents - before[way].totalCents])),
  ).toEqual({ transferencia: 4000, efectivo: 99_999, datos: 102_000, remesa: 7 })
})

describe.skipIf(!onServer)('from several tabs at once', () => {
  const debts = async (count) => {
    const ids = []
    while (ids.length < count) ids.push(await transferDebt(client))
    return ids
  }
  const paymentCounts = (ids) => Promise.all(ids.map(async (id) => (await storedOf('payments', id)).length))

  test('a batch is confirmed once, while other payments take their numbers', async () => {
    const [batched, single] = [await debts(3), await debts(4)]
    const id = await batchOf(batched)
    await Promise.all(
      single.flatMap((each) => [
        confirmBatch(staff, { id, paidOn: today }),
        markPaid(staff, { id: each, ...TRANSFER_SEEN, seller: { nif: '11111111H' } }),
      ]),
    )
    expect(await paymentCounts([...batched, ...single])).toEqual(Array(7).fill(1))
    const numbers = (await rows('select number::int from purchase_documents order by id')).map(
      ({ number }) => number,
    )
    expect(numbers).toEqual(numbers.map((_, index) => index + 1))
  })

  test('a valuation goes in one batch, or is paid by hand, but never both', async () => {
    const ids = await debts(3)
    const outcomes = await Promise.all(
      [
        batchOf(ids),
        batchOf(ids.toReversed()),
        batchOf(ids.slice(1)),
        markPaid(staff, { id: ids[1], ...TRANSFER_SEEN }),
      ].map(codeOf),
    )
    expect(outcomes.filter((outcome) => !['in_bank_batch', 'paid'].includes(outcome))).toEqual(['done'])
  })

  test('a screen left open is told that another has paid', async () => {
    const [byHand, batched] = await debts(2)
    await markPaid(staff, { id: byHand, ...TRANSFER_SEEN })
    await confirmBatch(staff, { id: await batchOf([batched]), paidOn: today })
    const later = { ...staff, now: new Date(now.getTime() + 10 * 60_000) }
    const cash = { method: 'efectivo', paidNow: true }
    const transfer = {
      method: 'transferencia',
      iban: IBAN,
      accountHolder: "Iñaki D'Amico & Cía",
      paidNow: true,
    }
    const visit = (id, paymentMethod, payment) =>
      settleAtCounter(staff, { id, version: 1, seen: { paymentMethod, iban: IBAN }, payment })

    const outcomes = [
      markPaid(staff, { id: byHand, ...TRANSFER_SEEN }),
      markPaid(staff, { id: byHand, ...CASH_SEEN }),
      markPaid(later, { id: byHand, ...TRANSFER_SEEN }),
      markPaid(staff, { id: batched, ...TRANSFER_SEEN }),
      visit(byHand, 'efectivo', cash),
      visit(byHand, 'transferencia', cash),
      visit(batched, 'transferencia', transfer),
    ]
    expect(await Promise.all(outcomes.map(codeOf))).toEqual(['done', ...Array(6).fill('paid')])
    expect(await paymentCounts([byHand, batched])).toEqual([1, 1])
  })

  test('a batch is confirmed or cancelled, whole', async () => {
    const ids = await debts(2)
    const id = await batchOf(ids)
    const outcomes = await Promise.all(
      [confirmBatch(staff, { id, paidOn: today }), cancelBatch(staff, { id })].map(codeOf),
    )
    expect([
      ['done', 'confirmed', 1, 1],
      ['cancelled', 'done', 0, 0],
    ]).toContainEqual([...outcomes, ...(await paymentCounts(ids))])
  })

  test('the database itself refuses a second live transfer', async () => {
    const id = await batchOf(await debts(1))
    const again =
      'insert into bank_transfers (batch_id, valuation_id, reference, amount_cents, live) select batch_id, valuation_id, reference, amount_cents, live from bank_transfers where batch_id = $1'
    await expect(rows(again, [id])).rejects.toThrow('bank_transfers_one_live_per_valuation')
  })
})

describe("the accountant's export", () => {
  const at = (instant) => ({ ...staff, now: new Date(instant) })
  const csv = async (from, to) =>
    parse(
      Buffer.from(await (await get(`/payments/accountant?from=${from}&to=${to}&format=csv`)).arrayBuffer()),
      { bom: true, delimiter: ';', relax_column_count: true },
    )
  const totals = (table) =>
    Object.fromEntries(table.filter(([day, , , label]) => !day && label).map((row) => [row[3], row[7]]))
  const dated = (table) => table.filter(([day]) => /^\d\d\//.test(day))

  test("takes a quarter by Madrid's days, marks what was voided and says what was still owed", async () => {
    const seller = await newClient({ name: '=Iñaki; "Cía"', nif: '11111111H' })
    // Each amount is a power of two, so a total says exactly which are in it.
    const debt = (euros, fields) =>
      importedDebt(seller, {
        payoutCents: euros * 100,
        date: '2023-12-01',
        settledOn: '2023-12-01',
        ...fields,
      })
    const paid = async (euros, instant) => {
      const id = await debt(euros)
      await markPaid(at(instant), { id, ...CASH_SEEN })
      return id
    }
    await paid(1, '2023-12-31T22:59:59Z')
    await paid(2, '2023-12-31T23:00:00Z')
    await paid(4, '2024-03-31T21:59:59Z')
    await paid(8, '2024-03-31T22:00:00Z')
    await undoPayment(at('2024-03-31T22:00:00Z'), { id: await paid(16, '2024-02-29T12:00:00Z') })
    await takeStep(at('2024-03-31T21:59:59Z'), { id: await debt(32), step: 'writeOff' })
    await takeStep(at('2024-03-31T22:00:00Z'), { id: await debt(64), step: 'writeOff' })
    await debt(128, { settledOn: '2024-03-31' })
    await debt(256, { settledOn: '2024-04-01' })
    await debt(512, { writtenOff: true })

    const first = await csv('2024-01-01', '2024-03-31')
    const who = [`'=Iñaki; "Cía"`, '11111111H', 'Calle del Ejemplo 1, 01001']
    const names = [expect.stringMatching(/^DC-\d{6}$/), expect.stringMatching(/^VAL-2023-/), ...who]
    expect(dated(first).slice(0, 3)).toEqual([
      ['01/01/2024', ...names, '3', '2,00', 'Efectivo', 'Pagado', '', '', ''],
      ['29/02/2024', ...names, '', '', 'Efectivo', 'ANULADO', '01/04/2024', '16,00', ''],
      ['31/03/2024', ...names, '3', '4,00', 'Efectivo', 'Pagado', '', '', ''],
    ])
    expect(totals(first)).toEqual({
      'Total de compras': '6,00',
      'En efectivo': '6,00',
      'Anulados, fuera del total': '16,00',
      'Total pendiente': `${8 + 16 + 64 + 128},00`,
    })

    const second = await csv('01/04/2024', '30/06/2024')
    expect(totals(second)).toMatchObject({
      'Total de compras': '8,00',
      'Total pendiente': `${16 + 128 + 256},00`,
    })
    expect(dated(second)[1], 'the next quarter is told of the voiding').toEqual(dated(first)[1])

    const response = await get('/payments/accountant?from=2024-01-01&to=2024-03-31&format=xlsx')
    const [{ data }] = await readWorkbook(Buffer.from(await response.arrayBuffer()))
    expect(response.headers.get('content-disposition')).toContain('compras-2024-T1.xlsx')
    expect([data[4][0], data[4][3], data[4][7]]).toEqual([new Date('2024-01-01'), '=Iñaki; "Cía"', 2])
    expect((await get('/payments/accountant?from=2024-02-31&to=2024-03-31')).status).toBe(400)
  })

  test('has payments without a document, blocked documents and stubs, each marked', async () => {
    const old = { date: '2020-01-01', settledOn: '2020-01-01' }
    const undocumented = async (id, date) => {
      await rows('update valuations set paid_on = $2, ever_paid = true where id = $1', [id, date])
      await rows(
        "insert into payments (valuation_id, client_id, date, amount_cents, marked_by) select id, client_id, $2, payout_cents, 'x' from valuations where id = $1",
        [id, date],
      )
      return id
    }
    await undocumented(await importedDebt(client, old), '2020-01-01')
    const older = await sentBag(client)
    await answerOffer(staff, { id: older, answer: 'accept', version: 1, channel: 'mostrador' })
    await undocumented(older, '2020-01-02')
    for (const [day, change] of [
      ['03', "retention = 'blocked'"],
      [
        '04',
        "retention = 'stub', payment_id = null, goods = null, seller_name = null, seller_nif = null, seller_address = null",
      ],
    ]) {
      await markPaid(at(`2020-01-${day}T12:00:00Z`), { id: await importedDebt(client, old), ...CASH_SEEN })
      await rows(`update purchase_documents set ${change} where paid_on = '2020-01-${day}'`)
    }

    const table = await csv('2020-01-01', '2020-03-31')
    expect(dated(table).map((row) => [row[1].slice(0, 2), row[3], row[7], row[12]])).toEqual([
      ['', client.name, '10,00', 'Pago importado, sin documento'],
      ['', client.name, '12,64', 'Pago anterior a la serie, sin documento'],
      ['DC', client.name, '10,00', expect.stringContaining('bloqueados')],
      ['DC', '', '10,00', expect.stringContaining('destruidos')],
    ])
    expect(totals(table)).toMatchObject({
      'Total de compras': '42,64',
      'Del total, pagos importados': '10,00',
      'Total pendiente': '0,00',
    })

    expect(await readSheet(staff, older)).toMatchObject({ payments: [{ amountCents: 1264 }], documents: [] })
    await undoPayment(staff, { id: older })
    expect(dated(await csv('2020-01-02', '2020-01-02'))[0][9]).toBe('ANULADO')
  })
})
