import { randomUUID } from 'node:crypto'
import { Readable } from 'node:stream'

import { read } from 'hucre'
import { beforeAll, describe, expect, test } from 'vitest'

import { addDays, dayOf } from '@/domain/days'
import { garmentNumber } from '@/domain/garment/number'
import { readImpact } from '@/features/account-area/queries/read-impact'
import { listGarment } from '@/features/garments/use-cases/list-garment'
import { makeGarments, makeLooseGarments } from '@/features/garments/use-cases/make-garments'
import {
  retireGarment,
  returnGarment,
  sellGarment,
  undoGarment,
} from '@/features/garments/use-cases/sell-garment'
import { chooseMethod } from '@/features/payments/use-cases/choose-payment'
import { markPaid } from '@/features/payments/use-cases/mark-paid'
import { reportEndpoints } from '@/features/reports/endpoints'
import { readAdvice } from '@/features/reports/queries/read-advice'
import { readReport } from '@/features/reports/queries/read-report'
import { readStock } from '@/features/reports/queries/read-stock'
import { askForSizes } from '@/features/reports/use-cases/ask-for-sizes'
import { exportSpreadsheet } from '@/features/spreadsheets/use-cases/export-records'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'
import { takeStep } from '@/features/valuations/use-cases/take-step'
import { editLine } from '@/features/valuing/use-cases/change-lines'
import { createValuation } from '@/features/valuing/use-cases/create-valuation'
import { contentOf } from '@/platform/spreadsheet/write-spreadsheet'

import { run, VALUATIONS } from '../support/imports'
import { CASH_SEEN, draft, line, newFamily, newStaff, now, staff } from '../support/records'
import { payload, req, requestOf, rows } from '../support/shop'

const today = dayOf(now)
const YEAR = now.getFullYear() - 2
const day = (monthAndDay) => `${YEAR}-${monthAndDay}`
const on = (monthAndDay) => ({ ...staff, now: new Date(`${day(monthAndDay)}T10:00Z`) })
const MARCH = { from: day('03-01'), to: day('03-31') }
const APRIL = { from: day('04-01'), to: day('04-30') }

const report = (period) => readReport(staff.req, period, today)
const family = await newFamily()

async function offer(lines) {
  const bag = draft(family.client, { intent: 'send', date: day('02-20'), receivedCount: 20, lines })
  return (await createValuation(on('03-01'), bag)).id
}

const answer = (when, id, given, version = 1) =>
  answerOffer(on(when), { id, answer: given, version, channel: 'mostrador' })
const tag = async (when, valuationId) => (await makeGarments(on(when), { valuationId })).map(({ id }) => id)
const loose = (actor, fields) =>
  makeLooseGarments(actor, { uid: randomUUID(), code: 'PA1', priceCents: 800, ...fields })

async function workbook(name, query, user = staff.req.user) {
  const { handler } = reportEndpoints.find(({ path }) => path === `/reports/${name}.xlsx`)
  const response = await handler(Object.assign(await requestOf(user), { query }))
  if (!response.ok) return { status: response.status, text: await response.text() }
  const { sheets } = await read(new Uint8Array(await response.arrayBuffer()))
  return Object.fromEntries(sheets.map((sheet) => [sheet.name, sheet.rows]))
}

/** Rows by their first cell, each by its headings. */
const records = ([headings, ...body]) =>
  Object.fromEntries(
    body.map((row) => [row[0], Object.fromEntries(headings.map((name, at) => [name, row[at] ?? null]))]),
  )

const trousersLine = line()
let bag, trousers, bodies, gifts

test('a shop that records no sales has its purchases, and no advice', async () => {
  bag = await offer([trousersLine, line({ code: 'BB2', price: 1000, quantity: 12, size: '3-6 meses' })])
  await answer('03-02', bag, 'accept')

  const march = await report(MARCH)
  expect(march).toMatchObject({
    sells: false,
    paidCents: 0,
    credit: null,
    total: { bought: 13, boughtCents: 3950 },
  })
  expect(march.kinds).toMatchObject([
    { name: 'Body', bought: 12, boughtCents: 3318 },
    { name: 'Pantalón', bought: 1, boughtCents: 632 },
  ])
  expect(await readAdvice(staff.req, day('06-01'), new Map())).toBeNull()
})

// Six bodies cost 2,77 € and six 2,76 €. The trousers cost 7,90 € once corrected. Two gifts have no known cost.
describe('a spring worked out by hand', () => {
  beforeAll(async () => {
    ;[trousers, ...bodies] = await tag('03-03', bag)
    gifts = await loose(on('03-05'), { quantity: 2, brand: '=1+1 _x0041_' })
    await tag('03-03', await offer([line()]))
    const refused = await offer([line()])
    await tag('03-03', refused)
    await answer('03-04', refused, 'reject')

    for (const [nth, id] of bodies.slice(0, 11).entries())
      await sellGarment(on('03-15'), { id, day: addDays(day('03-04'), nth) })
    await sellGarment(on('03-15'), { id: trousers, day: day('03-10'), priceCents: 1800 })

    await takeStep(on('03-20'), { id: bag, step: 'correct' })
    await editLine(on('03-20'), bag, { uid: trousersLine.uid, price: 2500 })
    await takeStep(on('03-20'), { id: bag, step: 'send' })
    await answer('03-20', bag, 'accept', 2)
    await sellGarment(on('03-25'), { id: gifts[0] })

    await chooseMethod(on('04-01'), { id: bag, method: 'efectivo' })
    await markPaid(on('04-01'), { id: bag, ...CASH_SEEN, version: 2 })
    await undoGarment(on('04-02'), { id: bodies[10] })
    await returnGarment(on('04-05'), { id: bodies[9] })
    await retireGarment(on('04-10'), { id: bodies[11], reason: 'donada' })
    await sellGarment(on('04-20'), { id: bodies[9], priceCents: 600 })
  })

  test('March keeps the sale that was returned later, loses the undone one, and has the corrected cost', async () => {
    const march = await report(MARCH)
    expect(march).toMatchObject({ sells: true, paidCents: 0 })
    expect(march.total).toMatchObject({
      ...{ bought: 13, boughtCents: 4108, sold: 12, takingsCents: 12600, returned: 0 },
      ...{ costed: 11, marginCents: 11800 - 3556, marginBp: 6986, daysToSell: 6 },
      ...{ putOnSale: 15, soldSince: 12, sellThroughBp: 8000, left: 3, leftUncosted: 1, stockCents: 552 },
    })
    expect(march.kinds).toMatchObject([
      { name: 'Body', sold: 10, takingsCents: 10000, marginCents: 7234, sellThroughBp: 8333, left: 2 },
      { name: 'Pantalón', sold: 2, marginCents: 1010, marginBp: null, sellThroughBp: null, stockCents: null },
    ])
    expect(march.sizes).toMatchObject([
      { name: '3-6 meses', bought: 12, sold: 10 },
      { name: 'Sin talla', bought: 1, sold: 2 },
    ])
    expect(march.brands).toMatchObject([
      { name: '=1+1 _x0041_', sold: 1, takingsCents: 800, marginCents: null, left: 1 },
      { name: 'Sin marca', sold: 11 },
    ])
  })

  test('April has the payment and the refund, and the months add up to the period', async () => {
    expect(await report(APRIL)).toMatchObject({
      paidCents: 4108,
      total: {
        bought: 0,
        sold: 0,
        returned: 1,
        refundedCents: 1000,
        takingsCents: -400,
        marginCents: -400,
        left: 2,
      },
    })
    const spring = await report({ from: day('01-01'), to: day('05-31') })
    expect(spring.total).toMatchObject({ sold: 12, takingsCents: 12200, marginCents: 7844 })
    expect(
      spring.months.map(({ name, boughtCents, takingsCents }) => [name, boughtCents, takingsCents]),
    ).toEqual([
      [day('03'), 4108, 12600],
      [day('04'), 0, -400],
      [day('05'), 0, 0],
    ])
  })

  test.each([
    ['03-02', 0, 0],
    ['03-03', 13, 4108],
    ['03-04', 12, 3831],
    ['04-04', 3, 552],
    ['04-05', 4, 828],
    ['04-10', 3, 552],
    ['04-20', 2, 276],
  ])('at the end of %s the shop has %i garments, which cost %i cents', async (when, left, stockCents) => {
    expect((await readStock(staff.req, day(when))).total).toMatchObject({ left, stockCents })
    const {
      Prendas: [, ...listed],
    } = await workbook('stock', { day: day(when) })
    expect(listed).toHaveLength(left)
  })

  test("the stock's age is counted from each garment's first day on sale", async () => {
    expect((await readStock(staff.req, day('04-02'))).ages.slice(0, 3)).toMatchObject([
      { left: 1, stockCents: null },
      { left: 2, stockCents: 552 },
      { left: 0 },
    ])
  })

  test("the workbook says what the screen does, and the accountant's has a row a garment", async () => {
    const tabs = await workbook('summary', MARCH)
    expect(Object.keys(tabs)).toEqual(['Resumen', 'Meses', 'Tallas', 'Tipos', 'Marcas', 'Antigüedad'])
    expect(Object.fromEntries(tabs.Resumen)).toMatchObject({ Ingresos: 126, Margen: 82.44, 'Se vende': 0.8 })
    expect(records(tabs.Tipos).Pantalón).toMatchObject({ Margen: 10.1, 'Se vende': null })

    const garments = records((await workbook('garments', MARCH)).Prendas)
    expect(Object.keys(garments)).toEqual([trousers, ...bodies, ...gifts].map(garmentNumber))
    expect(garments[garmentNumber(trousers)]).toMatchObject({
      ...{ Estado: 'Vendida', Coste: 7.9, Precio: 19.99, 'Precio de venta': 18, Margen: 10.1 },
      ...{ 'Documento de compra': 'DC-000001', 'Fecha de venta': new Date(day('03-10')) },
    })
    expect(garments[garmentNumber(gifts[0])]).toMatchObject({ Coste: null, Margen: null })
    expect(Object.keys(records((await workbook('garments', APRIL)).Prendas))).toEqual(
      [...bodies.slice(9), gifts[1]].map(garmentNumber),
    )
  })

  test('a download refuses the assistant, and says what is wrong with its days', async () => {
    expect(await workbook('garments', MARCH, (await newStaff()).user)).toMatchObject({ status: 403 })
    expect(await workbook('summary', { from: MARCH.to, to: MARCH.from })).toMatchObject({
      status: 400,
      text: expect.stringContaining('anterior al primero'),
    })
  })

  test('a family is told how many of its own have sold', async () => {
    expect((await readImpact(family.req)).rehomed).toBe(11)
    expect((await readImpact((await newFamily()).req)).rehomed).toBe(0)
  })

  test('the export has every garment once, across its pages, with text as text', async () => {
    const added = await rows(`insert into garments (state, price_cents, full_price_cents, void_reason)
      select 'anulada', 100, 100, 'linea' from generate_series(1, 4000) returning id`)
    const sheet = await exportSpreadsheet(staff.req, 'garments')
    const lines = String(Buffer.concat(await Readable.from(await contentOf(sheet, 'csv')).toArray()))
      .trim()
      .split('\r\n')
    expect(new Set(lines).size).toBe(1 + 17 + added.length)
    expect(sheet.rowCount).toBe(lines.length - 1)
    expect(lines).toContain(
      `${garmentNumber(gifts[0])};Vendida;PA1;Pantalón;;'=1+1 _x0041_;;;;;8,00;05/03/${YEAR};25/03/${YEAR};8,00;;;;`,
    )
  })
})

test('an imported valuation counts by its totals, under no kind', async () => {
  await run('valuations', `${VALUATIONS}\n900;15/1/${YEAR};${family.client.email};aceptada;7;7;21;Sí`)
  expect((await report({ from: day('01-01'), to: day('01-31') })).kinds).toMatchObject([
    { name: 'Sin tipo', bought: 7, boughtCents: 2100 },
  ])
})

test('a brand is one row however it was capitalised', async () => {
  await loose(on('07-01'), { quantity: 1, brand: 'kukutxu' })
  const [id] = await loose(on('07-01'), { quantity: 1, brand: 'Kukutxu' })
  await retireGarment(on('07-02'), { id, reason: 'perdida' })
  const { brands } = await report({ from: day('07-01'), to: day('07-31') })
  expect(brands.filter(({ name }) => /kukutxu/i.test(name))).toMatchObject([{ putOnSale: 2, left: 1 }])
})

test('advice waits for four weeks of sales of garments that are not on the web', async () => {
  const advise = (when) => readAdvice(staff.req, day(when), new Map([['0-3 meses', 2]]))
  await loose(on('09-01'), { quantity: 30, code: 'BB2', size: '6-9 meses' })
  const fast = await loose(on('09-01'), { quantity: 21, size: '18-24 meses', condition: 'bueno' })
  for (const id of fast.slice(0, 10)) {
    await listGarment(on('09-01'), id, { name: 'En la web' })
    await sellGarment(on('09-02'), { id })
  }
  expect(await advise('10-01')).toBeNull()

  for (const id of fast.slice(10, 20)) await sellGarment(on('10-02'), { id })
  expect(await advise('10-29')).toBeNull()
  expect(await advise('10-30')).toMatchObject({
    days: 29,
    sizes: {
      short: [
        { name: '0-3 meses', left: 0, waiting: 2 },
        { name: '18-24 meses', sold: 10, left: 1, lastsDays: 3 },
      ],
      plenty: [{ name: '6-9 meses', sold: 0, left: 30, lastsDays: null }],
    },
    kinds: { short: [{ name: 'Pantalón' }], plenty: [{ name: 'Body', left: 31 }] },
  })
})

test('sizes are added to «Qué necesitamos», also from two devices at once, and the rest stays', async () => {
  const said = { seasons: ['invierno'], note: 'Sobre todo abrigos', paused: true }
  await payload.updateGlobal({ slug: 'wanted', data: { ...said, sizes: ['12-18 meses'] }, req })
  await Promise.all([askForSizes(staff, ['24-36 meses', '12-18 meses']), askForSizes(staff, ['0-3 meses'])])
  expect(await payload.findGlobal({ slug: 'wanted' })).toMatchObject({
    ...said,
    sizes: ['0-3 meses', '12-18 meses', '24-36 meses'],
  })
})
