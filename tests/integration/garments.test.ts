import { randomUUID } from 'node:crypto'
import { text as textOf } from 'node:stream/consumers'

import { afterEach, describe, expect, test } from 'vitest'

import { addDays, dayOf } from '@/domain/days'
import { garmentNumber } from '@/domain/garment/number'
import { DEFAULT_MARKDOWN } from '@/domain/garment/prices'
import { listGarments } from '@/features/garments/queries/list-garments'
import { findGarment } from '@/features/garments/queries/read-garments'
import { untaggedBags } from '@/features/garments/queries/untagged-bags'
import { cancelGarments, restoreGarment } from '@/features/garments/use-cases/cancel-garments'
import { describeGarment } from '@/features/garments/use-cases/describe-garment'
import { holdGarment, releaseLapsedHolds } from '@/features/garments/use-cases/hold-garment'
import { listGarment } from '@/features/garments/use-cases/list-garment'
import { makeGarments, makeLooseGarments } from '@/features/garments/use-cases/make-garments'
import { repriceGarment } from '@/features/garments/use-cases/price-garment'
import { printGarmentTags } from '@/features/garments/use-cases/print-tags'
import {
  retireGarment,
  returnGarment,
  sellGarment,
  undoGarment,
} from '@/features/garments/use-cases/sell-garment'
import { describeLine } from '@/features/printing/use-cases/describe-line'
import { collectData } from '@/features/privacy/queries/collect-data'
import { erase } from '@/features/privacy/use-cases/erase'
import { readReport } from '@/features/reports/queries/read-report'
import { garmentSpreadsheet } from '@/features/spreadsheets/use-cases/garments'
import { deleteValuation } from '@/features/valuations/use-cases/delete-valuation'
import { deleteLine, editLine } from '@/features/valuing/use-cases/change-lines'
import { sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import { contentOf } from '@/platform/spreadsheet/write-spreadsheet'

import { apiAs } from '../support/api'
import { all, answer, edit, listed, loose, pile, product, step, steps } from '../support/garment-steps'
import { bagOfThree, expectBooksRight, garment } from '../support/garments'
import { readPdf } from '../support/pdf'
import {
  daysLater,
  newAccount,
  newClient,
  newFamily,
  now,
  openBag,
  owedBag,
  sentBag,
  staff,
  stored,
} from '../support/records'
import { everythingStored, req, requestOf, rows } from '../support/shop'

const today = dayOf(now)
const api = await apiAs(staff.req.user)

afterEach(expectBooksRight)

test('«Hoy» names bought bags without tags only once the shop has printed some', async () => {
  const [first, second] = [await bagOfThree(), await bagOfThree()]
  expect(await untaggedBags(req)).toBeNull()
  await printGarmentTags(staff, first.ids, {})
  expect(await untaggedBags(req)).toMatchObject({ count: 1, chores: [{ key: String(second.bag) }] })
})

describe('a bag’s garments', () => {
  test('are made once, share the payout, and are the family’s until it accepts', async () => {
    const { bag, ids } = await bagOfThree(sentBag)
    expect((await makeGarments(staff, { valuationId: bag })).map(({ id }) => id)).toEqual(ids)
    expect([await all(ids, 'costCents'), (await stored(bag)).payoutCents]).toEqual([[632, 632, 631], 1895])
    const [id] = ids
    for (const attempt of [
      () => sellGarment(staff, { id }),
      () => holdGarment(staff, { id, name: 'Ane' }),
      () => listed(id),
    ])
      await expect(attempt()).rejects.toThrow('todavía es de la familia')

    await answer(bag, 'accept')
    expect(await garment(id)).toMatchObject({ state: 'a_la_venta', onSaleOn: today })
  })

  test('follow their line, but for what they were given of their own, and their tags fall due', async () => {
    const { bag, uid, ids } = await bagOfThree(openBag)
    await repriceGarment(staff, { id: ids[0], priceCents: 2500 })
    await describeGarment(staff, { id: ids[0], size: '0-3 meses' })
    await printGarmentTags(staff, ids, {})
    await describeLine(staff, { id: bag, uid, size: '6-9 meses' })
    await editLine(staff, bag, { uid, price: 1000, quantity: 4 })

    const four = await makeGarments(staff, { valuationId: bag })
    expect(
      four.map(({ priceCents, size, tagDue, costCents }) => [priceCents, size, tagDue, costCents]),
    ).toEqual([[2500, '0-3 meses', false, 316], ...Array(3).fill([1000, '6-9 meses', true, 316])])
  })

  test('go with their line, their offer or their bag, and their tags say which', async () => {
    const saying = async (id) => (await sellGarment(staff, { id }).catch((refusal) => refusal)).message
    const { bag, uid, ids } = await bagOfThree(openBag)
    await editLine(staff, bag, { uid, quantity: 2 })
    expect(await saying(ids[2])).toContain('se quitó de su valoración')
    await step(bag, 'send')
    await answer(bag, 'reject')
    expect(await saying(ids[0])).toContain('su oferta no se aceptó')
    await expectBooksRight()
    await step(bag, 'reopen')
    expect(await all(ids, 'state')).toEqual(['pendiente', 'pendiente', 'anulada'])
    await deleteValuation(staff, { id: bag })
    expect(await saying(ids[0])).toContain('se eliminó su valoración')
    expect(await loose()).toBeGreaterThan(ids[2])
  })

  test('leave the web during a correction, and come back with their hold and the new price', async () => {
    const { bag, uid, ids } = await bagOfThree()
    const id = await listed(ids[0])
    await holdGarment(staff, { id: ids[0], name: 'Ane' })
    await step(bag, 'correct')
    expect(await product(id)).toMatchObject({ active: false })
    await expect(edit(id, { active: true })).rejects.toThrow('No se puede publicar')
    await editLine(staff, bag, { uid, price: 1500 })
    await step(bag, 'send')
    await answer(bag, 'accept')
    expect(await product(id)).toMatchObject({ active: true, held: true, priceCents: 1500 })
    expect(await garment(ids[0])).toMatchObject({ heldFor: 'Ane' })
  })

  test('once sold can change their cost, and cannot be taken away', async () => {
    const family = await newFamily()
    const { bag, uid, ids } = await bagOfThree(owedBag, family.client)
    for (const id of ids.slice(1)) await sellGarment(staff, { id })
    await step(bag, 'correct')
    const before = await everythingStored()
    await expect(editLine(staff, bag, { uid, quantity: 1 })).rejects.toThrow(garmentNumber(ids[2]))
    await expect(deleteLine(staff, bag, uid)).rejects.toThrow(garmentNumber(ids[1]))
    await expect(deleteValuation(staff, { id: bag })).rejects.toThrow(garmentNumber(ids[1]))
    expect(await everythingStored()).toEqual(before)

    await editLine(staff, bag, { uid, quantity: 2, price: 1000 })
    expect(await all(ids, 'state')).toEqual(['anulada', 'vendida', 'vendida'])
    expect(await garment(ids[1])).toMatchObject({ costCents: 316, soldCents: 1999 })
    await step(bag, 'send')
    await expect(answer(bag, 'reject', family)).rejects.toThrow(/^Parte de esta ropa ya se vendió[^G€]*$/)
    expect(await undoGarment(staff, { id: ids[1] })).toMatchObject({ state: 'pendiente' })
  })
})

describe('selling', () => {
  test('counts once however often it is sent, also after its undoing, and the history keeps it all', async () => {
    const id = await loose()
    const sale = { id, uid: randomUUID(), priceCents: 1500, day: addDays(today, -1) }
    await sellGarment(staff, sale)
    expect(await sellGarment(staff, sale)).toMatchObject({ soldCents: 1500, soldOn: sale.day })
    await expect(sellGarment(staff, { id })).rejects.toMatchObject({ code: 'vendida' })
    await undoGarment(staff, { id, of: sale.uid })
    expect(await sellGarment(staff, sale)).toMatchObject({ state: 'a_la_venta' })

    await sellGarment(staff, { id })
    await expect(undoGarment(staff, { id, of: sale.uid })).rejects.toMatchObject({ code: 'stale' })
    await returnGarment(staff, { id })
    expect(await steps(id)).toEqual(['make', 'sell', 'undoSale', 'sell', 'return'])
  })

  test('is refused for tomorrow, or before the bag came', async () => {
    const [id] = (await bagOfThree()).ids
    await expect(sellGarment(staff, { id, day: addDays(today, 1) })).rejects.toThrow('futura')
    await expect(sellGarment(staff, { id, day: addDays(today, -1) })).rejects.toThrow(
      'no pudo venderse antes',
    )
  })

  test('a held garment asks first, with the name, which goes when the hold does', async () => {
    const [sold, lapsed] = [await loose(), await loose()]
    for (const id of [sold, lapsed])
      await holdGarment(staff, { id, name: 'Nombre Raro', until: addDays(today, 1) })
    await expect(sellGarment(staff, { id: sold })).rejects.toThrow('reservada para Nombre Raro')
    await sellGarment(staff, { id: sold, despiteHold: true })
    await releaseLapsedHolds(req, daysLater(staff, 1).now)
    expect(await garment(lapsed)).toMatchObject({ state: 'reservada' })
    await releaseLapsedHolds(req, daysLater(staff, 2).now)
    expect(await garment(lapsed)).toMatchObject({ state: 'a_la_venta' })
    expect(JSON.stringify(await everythingStored())).not.toContain('Nombre Raro')
  })

  test('a client’s hold is in their download, and ends with their erasure', async () => {
    const [id, client] = [await loose(), await newClient()]
    const subject = { client, account: null, addresses: [] }
    await holdGarment(staff, { id, clientId: client.id })
    expect(JSON.stringify(await collectData(req, { client: client.id }, now))).toContain(garmentNumber(id))
    await inTransaction(req, (inner) => erase(inner, subject, now))
    expect(await garment(id)).toMatchObject({ state: 'a_la_venta', heldClientId: null })
  })

  test('a retired garment leaves the web until that is undone', async () => {
    const id = await loose()
    const productId = await listed(id)
    await retireGarment(staff, { id, reason: 'perdida' })
    expect(await product(productId)).toMatchObject({ active: false, sold: false })
    await undoGarment(staff, { id })
    expect(await product(productId)).toMatchObject({ active: true })
  })
})

test('the condition that listing asks for needs no new tag, but another than the printed one does', async () => {
  const id = await loose({ size: '3-6 meses' })
  await printGarmentTags(staff, [id], {})
  expect((await describeGarment(staff, { id, condition: 'bueno' })).tagDue).toBe(false)
  await printGarmentTags(staff, [id], {})
  expect((await describeGarment(staff, { id, condition: 'excelente' })).tagDue).toBe(true)
})

test('the accountant’s row names a garment as the web does', async () => {
  const id = await loose({ size: '3-6 meses', condition: 'bueno' })
  await listGarment(staff, id, { name: 'Body de rayas' })
  const csv = await textOf(await contentOf(garmentSpreadsheet(req, sql`id = ${id}`), 'csv'))
  expect(csv).toMatch(/;Nombre en la web\r\n.*;Body de rayas\r\n$/)
})

test('stock entered by mistake leaves the web and the reports, and can be brought back', async () => {
  const figures = async () => (await readReport(req, { from: today, to: today }, today)).total
  const [ofBag] = (await bagOfThree()).ids
  const sold = await loose()
  await sellGarment(staff, { id: sold })
  const before = await figures()
  const ids = await makeLooseGarments(staff, pile({ quantity: 30, costCents: '50' }))
  await describeGarment(staff, { id: ids[0], size: '3-6 meses', condition: 'bueno' })
  const productId = await listGarment(staff, ids[0], { active: true })

  await expect(cancelGarments(staff, { ids: [...ids, ofBag] })).rejects.toThrow('desde su valoración')
  await expect(cancelGarments(staff, { ids: [...ids, sold] })).rejects.toThrow('ya se vendió')
  expect((await figures()).left).toBe(before.left + 30)

  expect(await cancelGarments(staff, { ids })).toEqual(ids)
  expect(await cancelGarments(staff, { ids })).toEqual([])
  expect(await figures()).toEqual(before)
  expect((await product(productId)).active).toBe(false)
  await expect(sellGarment(staff, { id: ids[1] })).rejects.toThrow('se añadió por error')

  await restoreGarment(staff, { id: ids[0] })
  expect((await figures()).left).toBe(before.left + 1)
  expect((await product(productId)).active).toBe(true)
  await expectBooksRight()
})

test('garments without a bag are made once, have no cost unless given one, and are found by their words', async () => {
  const input = pile({ quantity: 2, size: '24-36 meses', brand: 'Ñandú', costCents: '' })
  const ids = await makeLooseGarments(staff, input)
  expect(await makeLooseGarments(staff, input)).toEqual(ids)
  await expect(makeLooseGarments(staff, { ...input, quantity: 3 })).rejects.toThrow(
    'Ya se habían añadido 2 × Body',
  )
  expect(await all([...ids, await loose({ costCents: '0' })], 'costCents')).toEqual([null, null, 0])

  const asked = {
    tab: 'etiquetas',
    search: 'nandu BODY',
    valuationId: null,
    page: 9,
    rule: DEFAULT_MARKDOWN,
    today,
  }
  expect((await listGarments(staff.req, asked)).rows.map(({ id }) => id)).toEqual(ids)
})

test('the counter’s assistant sells, and is shown no cost', async () => {
  const user = await newAccount({ role: 'assistant' })
  const assistant = { ...staff, req: await requestOf(user) }
  const [id] = (await bagOfThree()).ids
  const sold = await sellGarment(assistant, { id })
  const overRest = await (await (await apiAs(user))(`/garments/${id}`)).json()
  for (const seen of [sold, await findGarment(assistant.req, id), overRest]) {
    expect(seen).toMatchObject({ id, state: 'vendida' })
    expect(seen).not.toHaveProperty('costCents')
  }
})

test.each([
  ['1-5000', 409, '1.000 etiquetas'],
  ['9999999', 404, 'G9999999'],
  ['a,b', 400, 'qué etiquetas'],
])('the tags of %j are refused', async (ids, status, text) => {
  const response = await api(`/garments/tags.pdf?ids=${ids}`)
  expect([response.status, await response.text()]).toEqual([status, expect.stringContaining(text)])
})

test('the tags that are due lead to an address that prints the same ones again', async () => {
  await rows('update garments set tag_due = false')
  const ids = await makeLooseGarments(staff, pile({ quantity: 2 }))
  const location = (await api('/garments/tags.pdf?ids=due')).headers.get('location')
  for (const time of ['first', 'second']) {
    const pages = await readPdf(await (await api(location.replace('/api', ''))).arrayBuffer())
    expect(
      pages.map(({ symbols }) => symbols[0][1]),
      time,
    ).toEqual(ids.map(garmentNumber))
  }
  expect(await (await api('/garments/tags.pdf?ids=due')).text()).toContain('No hay etiquetas pendientes')
})
