import { parse } from 'csv-parse/sync'
import { readXlsx } from 'hucre'
import { describe, expect, test } from 'vitest'

import { readOwed } from '@/features/payments/queries/read-owed'
import { markPaid, undoPayment } from '@/features/payments/use-cases/mark-paid'
import { readSheet } from '@/features/valuations/queries/read-sheet'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'
import { takeStep } from '@/features/valuations/use-cases/take-step'

import { apiAs } from '../support/api'
import { batchOf, importedDebt, OTHER_IBAN, TRANSFER_SEEN, transferDebt } from '../support/debts'
import { CASH_SEEN, newClient, sentBag, staff } from '../support/records'
import { req, rows } from '../support/shop'
import { identifyShop } from '../support/shop-details'

await identifyShop()
const get = await apiAs(staff.req.user)
const client = await newClient()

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
      ['01/01/2024', ...names, '3', '2,00', 'Efectivo', 'Pagado', '', '', '', ''],
      ['29/02/2024', ...names, '', '', 'Efectivo', 'ANULADO', '01/04/2024', '16,00', '', ''],
      ['31/03/2024', ...names, '3', '4,00', 'Efectivo', 'Pagado', '', '', '', ''],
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
    const data = (await readXlsx(await response.arrayBuffer())).sheets[0].rows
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
