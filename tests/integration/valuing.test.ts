import { randomUUID } from 'node:crypto'

import { describe, expect, test } from 'vitest'

import { addDays, dayOf } from '@/domain/days'
import { newGarment } from '@/domain/garment/garment'
import { salesHint } from '@/domain/valuation/sales-hint'
import { listGarment } from '@/features/garments/use-cases/list-garment'
import { makeGarments } from '@/features/garments/use-cases/make-garments'
import { sellGarment } from '@/features/garments/use-cases/sell-garment'
import { insertGarments } from '@/features/garments/use-cases/store'
import { printRequest } from '@/features/printing/queries/documents'
import { printTags } from '@/features/printing/use-cases/print-tags'
import { lineEditRequest } from '@/features/valuations/edit-requests'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'
import { readPalette } from '@/features/valuing/queries/read-palette'
import { editLine } from '@/features/valuing/use-cases/change-lines'
import { inTransaction } from '@/platform/database/transaction'

import { apiAs } from '../support/api'
import { readPdfText } from '../support/pdf'
import {
  historyOf,
  line,
  newClient,
  newFamily,
  newStaff,
  now,
  openBag,
  sentBag,
  staff,
  storedOf,
} from '../support/records'
import { payload, rows } from '../support/shop'

const client = await newClient()
const assistant = await apiAs((await newStaff()).user)

describe('the price buttons', () => {
  const newCode = (code) => payload.create({ collection: 'codes', data: { code, label: code, costBp: 4000 } })
  const valueAt = (code, prices) =>
    openBag(client, { receivedCount: 50, lines: prices.map((price) => line({ code, price })) })

  test("are a code's eight commonest, in order, also once the shop has moved on to others", async () => {
    await Promise.all(['AB3', 'ZZ9'].map(newCode))
    const usual = [2000, 2100, 2200, 2300, 2400, 2500, 2600, 2700]
    await valueAt('AB3', [...usual.toReversed(), 9900, ...usual, 100])
    const id = await valueAt('BB2', [250])
    await rows(
      `insert into valuation_lines
       select (jsonb_populate_record(l, jsonb_build_object('id', nextval('valuation_lines_id_seq'), 'uid', 'copy-' || n))).*
       from valuation_lines l, generate_series(1, 1000) n where valuation_id = $1`,
      [id],
    )

    const { codePrices, shopPrices } = await readPalette(staff.req)
    expect(codePrices).toEqual({ AB3: usual, BB2: [250] })
    expect(shopPrices).toEqual([250])
  })
})

describe("a line's size", () => {
  const post = async (id, fields) =>
    (await assistant(`/valuations/${id}/lines`, JSON.stringify(line({ price: '5', ...fields })))).json()
  const sizesOf = async (id) => (await storedOf('valuation-lines', id)).map(({ size }) => size)
  const edit = (id, fields) => editLine(staff, id, lineEditRequest.parse(fields))

  test('is optional, and one of the list', async () => {
    const id = await openBag(client)
    for (const size of ['3-6 meses', '', null, undefined]) await post(id, { size })
    expect(await post(id, { size: '86' })).toMatchObject({
      ok: false,
      fields: { size: 'Esa talla no existe: elige una de la lista' },
    })
    expect(await sizesOf(id)).toEqual(['3-6 meses', null, null, null])
  })

  test('reaches the tags, and so does its correction, which no other edit undoes', async () => {
    const uid = randomUUID()
    const id = await openBag(client, { lines: [line({ uid, quantity: 2, size: '3-6 meses' })] })
    const tags = await readPdfText(await printTags(staff, id, printRequest.parse({ stock: 'dymo' })))
    expect(tags.map((text) => text.includes('3-6 meses'))).toEqual([true, true])

    await edit(id, { uid, size: '6-9 meses', seen: { size: '3-6 meses' } })
    await edit(id, { uid, price: '10', quantity: 2, code: 'PA1' })
    await expect(edit(id, { uid, size: '', seen: { size: '3-6 meses' } })).rejects.toMatchObject({
      code: 'conflict',
    })
    const corrected = { size: '6-9 meses', priceCents: 1000, tagDue: true }
    expect(await makeGarments(staff, { valuationId: id })).toMatchObject([corrected, corrected])

    await edit(id, { uid, size: '', seen: { size: '6-9 meses' } })
    expect(await sizesOf(id)).toEqual([null])
    expect(await historyOf(id)).toHaveLength(4)
  })
})

describe('what is said of sales', () => {
  const daysAgo = (days) => addDays(dayOf(now), -days)
  const sales = async () => (await (await assistant('/valuations/sales')).json()).value
  const hint = async (kind, size = '') => salesHint(await sales(), kind, size).replace('\u00a0', ' ')
  const sold = (soldOn) => ({ state: 'vendida', soldOn, soldCents: 500 })

  function stock(count, fields = {}) {
    const common = { kind: 'Peto', size: '3-6 meses', condition: 'bueno', priceCents: 500, costCents: 123 }
    const garments = Array(count).fill(newGarment({ ...common, onSaleOn: daysAgo(30), ...fields }))
    return inTransaction(staff.req, (req) => insertGarments({ ...staff, req }, garments))
  }

  test('is nothing until ten garments that were not on the web have sold lately', async () => {
    const [listed, unlisted] = await stock(2, { kind: 'Gorro' })
    await stock(10, { kind: 'Gorro', onSaleOn: daysAgo(120), ...sold(daysAgo(100)) })
    await stock(9, { kind: 'Gorro', ...sold(daysAgo(1)) })
    await listGarment(staff, listed, {})
    await sellGarment(staff, { id: listed })
    expect(await sales()).toBeNull()
    await sellGarment(staff, { id: unlisted })
    expect(await hint('Gorro')).toContain('21 ventas')
  })

  test('is a count under ten sales, then a rate too, and never a cost', async () => {
    await stock(9, sold(daysAgo(12)))
    await stock(5)
    await stock(1, { state: 'retirada', retiredOn: daysAgo(1), retireReason: 'donada' })
    await stock(1, { onSaleOn: daysAgo(400) })
    await stock(3, { onSaleOn: daysAgo(400), ...sold(daysAgo(390)) })
    await stock(2, { state: 'pendiente', owned: false, onSaleOn: null })
    await stock(4, { size: null })
    expect(await hint('Peto', '3-6 meses')).toBe('Peto, 3-6 meses · último año: 9 ventas · quedan 6')

    await stock(1, sold(daysAgo(0)))
    expect(await hint('Peto', '3-6 meses')).toContain('10 ventas (63 %), en unos 18 días · quedan 6')
    expect(await hint('Peto')).toBe('Peto · último año: 10 ventas (50 %), en unos 18 días · quedan 10')
    expect(await hint('Peto', '6-9 meses')).toContain('ninguna venta · no queda nada')
    expect(Object.keys((await sales())[0])).toEqual(['kind', 'size', 'putOnSale', 'sold', 'days', 'left'])
  })
})

test('an answer to an offer that was corrected is refused in words for whoever gave it', async () => {
  const family = await newFamily()
  const stale = { id: await sentBag(family.client), answer: 'accept', version: 0 }
  await expect(answerOffer(family, stale)).rejects.toThrow('La tienda ha corregido')
  await expect(answerOffer(staff, { ...stale, channel: 'mostrador' })).rejects.toMatchObject({
    code: 'stale_offer',
    message: expect.stringContaining('Revisa la nueva con la familia'),
  })
})
