import { afterEach, describe, expect, test, vi } from 'vitest'

import { priceOf, sizeSlug } from '@/domain/catalogue/product'
import { addDays, dayOf } from '@/domain/days'
import { searchProducts } from '@/features/catalogue/queries/search-products'
import { readFilter } from '@/features/catalogue/site/read-filter'
import { typicalPay } from '@/features/website/queries/typical-pay'

import { line, newFamily, now, owedBag, sentBag, staff } from '../support/records'
import { complaintsOf, payload, req, rows } from '../support/shop'

const today = dayOf(now)

for (const [name, size, kind, brand, priceCents, more] of [
  ['Abrigo de paño', '12-18 meses', 'Abrigo', 'Zara', 1800],
  ['Trenca azul', '18-24 meses', 'Abrigo', 'ZARA', 2000, { type: 'outlet', outletPriceCents: 300 }],
  ['Pantalón de niño', '18-24 meses', 'Pantalón', 'Zara', 600, { outletPriceCents: 100 }],
  ['Pack de 3 bodies', '24-36 meses', null, 'H&M', 500],
  ['Body rosa', '3-6 meses', 'Body', null, 400],
  ['Disfraz de león', '0-24 meses', null, null, 900],
  ['Abrigo vendido', '12-18 meses', 'Abrigo', 'Oculta', 100, { sold: true }],
  ['Abrigo inactivo', '12-18 meses', 'Abrigo', 'Oculta', 100, { active: false }],
  ['Abrigo de mañana', '12-18 meses', 'Abrigo', 'Oculta', 100, { publishOn: addDays(today, 1) }],
]) {
  const data = { name, size, kind, brand, priceCents, condition: 'bueno', ...more }
  await payload.create({ collection: 'products', data })
}

const search = (params, type = null) => searchProducts({ payload, today }, { ...readFilter(params), type })
const firstWords = ({ products }) => products.map(({ name }) => name.split(' ')[0]).join(' ')
const counts = (choices) => Object.fromEntries(choices.map(({ name, size, count }) => [name ?? size, count]))

describe('the search', () => {
  test.each([
    [{}, 'Disfraz Body Pack Pantalón Trenca Abrigo'],
    [{ q: 'ABRIGOS' }, 'Trenca Abrigo'],
    [{ q: 'un abrigo de la talla 86' }, 'Trenca Abrigo'],
    [{ q: 'abrigo 80' }, 'Abrigo'],
    [{ q: '86' }, 'Disfraz Pantalón Trenca Abrigo'],
    [{ q: 'pantalones nino' }, 'Pantalón'],
    [{ q: 'body' }, 'Body Pack'],
    [{ q: 'bodis' }, 'Body Pack'],
    [{ q: 'pack de 3' }, 'Pack'],
    [{ q: 'disfraces leones' }, 'Disfraz'],
    [{ q: 'azules zara' }, 'Trenca'],
    [{ q: 'h&m' }, 'Pack'],
    [{ q: 'osa' }, ''],
    [{ q: '%' }, ''],
    [{ q: "a_rigo' or 1=1 --\\" }, ''],
    [{ q: 'talla 110' }, ''],
    [{ talla: '3-6' }, 'Disfraz Body'],
    [{ talla: '0-24' }, 'Disfraz'],
    [{ talla: '24-36' }, 'Pack'],
    [{ talla: ['12-18', '24-36'] }, 'Disfraz Pack Abrigo'],
    [{ tipo: 'pantalon' }, 'Pantalón'],
    [{ tipo: 'Abrigo', marca: 'zara', talla: '18-24' }, 'Trenca'],
    [{ marca: 'oculta' }, ''],
  ])('%j finds: %s', async (params, found) => {
    const listing = await search(params)
    expect([firstWords(listing), listing.total]).toEqual([found, listing.products.length])
  })

  test.each([
    ['abrgio talla 86', 'abrigo', '12-18 18-24', 'Trenca Abrigo'],
    ['avrigos', 'abrigo', '', 'Trenca Abrigo'],
    ['pantlon', 'pantalón', '', 'Pantalón'],
    ['trencca azul', 'trenca azul', '', 'Trenca'],
    ['abrigo niña', 'abrigo', '', 'Trenca Abrigo'],
    ['abrigo rosa', 'abrigo', '', 'Trenca Abrigo'],
    ['abrigo 3-6 meses', '', '3-6', 'Disfraz Body'],
    ['bufanda talla 98', '', '24-36', 'Pack'],
    ['abrigo talla 110', 'abrigo', '', 'Trenca Abrigo'],
  ])('«%s» finds nothing, and offers «%s» in sizes [%s]', async (q, text, sizes, found) => {
    const { total, nearest } = await search({ q })
    const talla = nearest.sizes.map(sizeSlug)
    expect([total, nearest.text, talla.join(' ')]).toEqual([0, text, sizes])
    const offered = await search({ q: nearest.text, talla })
    expect([firstWords(offered), offered.total]).toEqual([found, nearest.count])
  })

  test.each(['bufanda', 'roja', 'ocluta', '%', 'abrigo'])('«%s» is offered no other search', async (q) => {
    expect((await search({ q })).nearest).toBeNull()
  })

  test('cheapest first goes by the price that is shown', async () => {
    const { products } = await search({ orden: 'precio' })
    expect(products.map((product) => priceOf(product).cents)).toEqual([300, 400, 500, 600, 900, 1800])
  })

  test('each count is what choosing it would find, and spellings of a brand are one', async () => {
    const listing = await search({ talla: '18-24', tipo: 'abrigo' })
    expect(counts(listing.kinds)).toEqual({ Abrigo: 1, Pantalón: 1 })
    expect(counts(listing.sizes)).toMatchObject({ '3-6 meses': 0, '12-18 meses': 1, '18-24 meses': 1 })
    expect(counts((await search({})).brands)).toEqual({ 'H&M': 1, Zara: 3 })
    expect(counts((await search({ talla: '3-6', marca: 'h-m' })).brands)).toEqual({ 'H&M': 0 })
    for (const { size, count } of (await search({})).sizes)
      expect((await search({ talla: size.split(' ')[0] })).total, size).toBe(count)
  })

  test('an empty section knows what the other has', async () => {
    expect(await search({ talla: '12-18' }, 'outlet')).toMatchObject({ total: 0, inBothSections: 2 })
  })
})

describe('a pause of intake', () => {
  const save = (data) => payload.updateGlobal({ slug: 'wanted', data, overrideAccess: false, req: staff.req })
  const read = () => payload.findGlobal({ slug: 'wanted' })
  afterEach(() => vi.useRealTimers())

  test('cannot end in the past', async () => {
    expect(await complaintsOf(save({ paused: true, pausedUntil: addDays(today, -1) }))).toEqual({
      pausedUntil: expect.stringContaining('Ese día ya ha pasado'),
    })
  })

  test('lasts through its last day, and that day does not end the next pause', async () => {
    await save({ paused: true, pausedUntil: today })
    expect(await read()).toMatchObject({ paused: true, pausedUntil: today })
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${addDays(today, 1)}T06:00Z`) })
    expect(await read()).toMatchObject({ paused: false, pausedUntil: null })
    await save({ paused: true })
    expect(await read()).toMatchObject({ paused: true, pausedUntil: null })
  })
})

test('what the shop typically pays is the middle half of what enough families accepted', async () => {
  const { client } = await newFamily()
  await sentBag(client, { receivedCount: 50, lines: [line({ price: 9000, quantity: 50 })] })
  await owedBag(client, {
    receivedCount: 40,
    lines: [line({ quantity: 20, code: 'BB2' }), line({ price: 100 })],
  })
  for (const price of [1000, 1000, 2000, 2000]) {
    expect(await typicalPay(req, today)).toEqual([])
    await owedBag((await newFamily()).client, { lines: [line({ price, quantity: 5 })] })
  }
  // 79 % of the price is net, and 40 % of that is the family's.
  expect(await typicalPay(req, today)).toEqual([{ kind: 'Pantalón', fromCents: 316, toCents: 632 }])
  expect(await typicalPay(req, addDays(today, 370))).toEqual([])
  await rows('update counters set before_trial = next')
  expect(await typicalPay(req, today)).toEqual([])
})
