import { describe, expect, test } from 'vitest'

import { formatLongDay } from '@/domain/days'
import { printBagLabel, printReceipt, printRequest } from '@/features/printing/queries/documents'
import { describeLine } from '@/features/printing/use-cases/describe-line'
import { printTags } from '@/features/printing/use-cases/print-tags'

import { readPdf } from '../support/pdf'
import { line, newClient, openBag, owedBag, sentBag, staff, stored } from '../support/records'
import { payload } from '../support/shop'

const print = async (printer, id, request = {}) =>
  readPdf(await printer(staff, id, printRequest.parse(request)))
const client = await newClient({ name: 'Ștefania Олена (Goñi)' })
const lines = [line({ quantity: 2 }), line({ code: 'BB2', price: 250 })]
const bag = await owedBag(client, { lines })
const { number } = await stored(bag)

describe.each([
  ['dymo', [57, 32]],
  ['brother', [62, 29]],
  ['a4', [210, 297]],
])('on %s stock', (stock, size) => {
  test('a bag label has the exact size, the number, the name and a barcode that scans', async () => {
    const [page, ...more] = await print(printBagLabel, bag, { stock })
    expect(more).toEqual([])
    expect(page).toMatchObject({ size, symbols: [['Code128', `V000000${number}`]] })
    expect(page.text).toContain(`#${number}`)
    expect(page.text).toContain('Ștefania Олена (Goñi)')
  })

  test('there is one price tag for each garment, with neither the name nor the margin', async () => {
    const pages = await print(printTags, bag, { stock })
    expect(pages.map((page) => page.size)).toEqual(Array(stock === 'a4' ? 1 : 3).fill(size))
    const tags = [
      'Pantalón 19,99 € PA1 G0000001',
      'Pantalón 19,99 € PA1 G0000002',
      'Body 2,50 € BB2 G0000003',
    ]
    expect(pages.map(({ text }) => text).join(' ')).toBe(tags.map((tag) => `${tag} #${number}`).join(' '))
    expect(pages.flatMap(({ symbols }) => symbols).toSorted()).toEqual(
      tags.map((tag) => ['Code128', tag.slice(-8)]),
    )
  })
})

test.each([
  ['فاطمة الزهراء', ({ code }) => `Cliente ${code}`],
  ['Li 王秀英', ({ code }) => `Cliente ${code}`],
  ['Nguyễn 💕 Thị', () => 'Nguyễn Thị'],
])('a label and a receipt print no nonsense for %s', async (name, printed) => {
  const owner = await newClient({ name })
  const id = await sentBag(owner)
  for (const printer of [printBagLabel, printReceipt])
    expect((await print(printer, id))[0].text).toContain(printed(owner))
})

test('the longest name, label and price stay on the label', async () => {
  await payload.create({ collection: 'codes', data: { code: 'WW1', label: 'W'.repeat(60), costBp: 100 } })
  const id = await sentBag(await newClient({ name: 'W\n'.repeat(80) }), {
    lines: [line({ code: 'WW1', price: 999_999 })],
  })
  for (const printer of [printBagLabel, printTags]) {
    const [{ ink, text }, ...more] = await print(printer, id, { stock: 'brother' })
    expect(more).toEqual([])
    expect(text).toContain('…')
    expect(Math.min(ink.left, ink.top, 62 - ink.right, 29 - ink.bottom)).toBeGreaterThan(1.5)
  }
})

test('a part-used sheet starts at the label asked for, and the rest go on the next sheet', async () => {
  const [first, second] = await print(printTags, bag, { stock: 'a4', start: '24' })
  expect([first.ink.left > 140, first.ink.top > 7 * 37]).toEqual([true, true])
  expect([second.ink.right < 140, second.ink.bottom < 37]).toEqual([true, true])
})

test('the receipt has the terms, the expected date and a QR code of the private link', async () => {
  const id = await openBag(client)
  const { linkToken, expectedOn } = await stored(id)
  const [page, ...more] = await print(printReceipt, id)
  expect(more).toEqual([])
  expect(page).toMatchObject({
    size: [148, 210],
    symbols: [['QRCode', `${payload.config.serverURL}/v/${linkToken}`]],
  })
  for (const text of [
    client.name,
    '5 prendas',
    formatLongDay(expectedOn),
    'Tienes 15 días',
    'durante 30 días',
  ])
    expect(page.text).toContain(text)
})

test('too many tags, none, or a place that is not on the sheet are refused by name', async () => {
  const huge = await openBag(client, { lines: [line({ quantity: 999 }), line({ quantity: 2 })] })
  await expect(print(printTags, huge)).rejects.toThrow('1.000 etiquetas como máximo')
  await expect(print(printTags, await openBag(client))).rejects.toThrow('no tiene líneas')
  await expect(print(printTags, bag, { start: '25' })).rejects.toThrow('entre 1 y 24')
})

test('a line gets a size and a condition after the offer, and is reprinted alone', async () => {
  const about = { id: bag, uid: lines[0].uid }
  const { payoutCents } = await stored(bag)
  await describeLine(staff, { ...about, size: '3-6 meses' })
  await describeLine(staff, { ...about, condition: 'muy bueno' })
  expect(await stored(bag)).toMatchObject({ payoutCents, status: 'aceptada' })

  const pages = await print(printTags, bag, { line: about.uid, one: '1' })
  expect(pages.map(({ text }) => text)).toEqual([
    `Pantalón 3-6 meses · MUY BIEN 19,99 € PA1 G0000001 #${number}`,
  ])
})
