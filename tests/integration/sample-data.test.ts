import { readdirSync } from 'node:fs'

import { expect, test } from 'vitest'

import { formatClientCode } from '@/domain/client'
import { dayOf } from '@/domain/days'
import { DEFAULT_MARKDOWN } from '@/domain/garment/prices'
import { ibanFault } from '@/domain/iban'
import { lastTwelveMonths } from '@/domain/reports/periods'
import { isClosed, STATUSES } from '@/domain/valuation/state'
import { countTabs } from '@/features/garments/queries/list-garments'
import { untaggedBags } from '@/features/garments/queries/untagged-bags'
import { markPaid } from '@/features/payments/use-cases/mark-paid'
import { readAdvice } from '@/features/reports/queries/read-advice'
import { readReport } from '@/features/reports/queries/read-report'
import { countTrialRecords } from '@/features/sample-data/queries/trial'
import { seedInBulk } from '@/features/sample-data/use-cases/bulk/seed-in-bulk'
import { createSampleData } from '@/features/sample-data/use-cases/create-sample-data'
import { removeSampleData } from '@/features/sample-data/use-cases/remove-sample-data'
import { dataPath } from '@/platform/settings/environment'
import { checkBooks } from '@/shop/check-books'
import { peekNumber } from '@/shop/counters'
import { isOnTrial } from '@/shop/trial'

import { CASH_SEEN, newClient, now, openBag, owedBag, staff, stored } from '../support/records'
import { everythingStored, payload, req, rows } from '../support/shop'

const all = async (collection) => (await payload.find({ collection, pagination: false })).docs
const own = await newClient()
await payload.update({ collection: 'counters', id: 'valuations', data: { next: 151 } })
const before = await everythingStored()

test('the sample shop has valuations in every state, each with its history', async () => {
  await createSampleData(req, now)
  const valuations = await all('valuations')

  expect(new Set(valuations.map(({ status }) => status))).toEqual(new Set(STATUSES))
  for (const flag of ['paidOn', 'writtenOff', 'needsDecision', 'closed'])
    expect(
      valuations.some((v) => v[flag]),
      flag,
    ).toBe(true)
  expect(await rows('select count(distinct valuation_id)::int as n from valuation_events')).toEqual([
    { n: valuations.length },
  ])
  expect(await all('mails')).toEqual([])
  expect(await isOnTrial(req)).toBe(true)
  await expect(createSampleData(req, now)).rejects.toThrow('ya están creados')
})

test('its garments give the reports rates and advice, and every list something to show', async () => {
  const today = dayOf(now)
  const advice = await readAdvice(req, today, new Map())
  const names = (verdicts) => verdicts.map(({ name }) => name)
  expect(names(advice.sizes.short)).toContain('24-36 meses')
  expect(names(advice.sizes.plenty)).toEqual(['0-3 meses'])
  expect(names(advice.kinds.plenty)).toContain('Camiseta')
  const { kinds } = await readReport(req, lastTwelveMonths(today), today)
  expect(kinds.filter(({ sellThroughBp }) => sellThroughBp !== null).length).toBeGreaterThan(7)

  const { reservadas, rebajar, etiquetas } = await countTabs(req, { rule: DEFAULT_MARKDOWN, today })
  expect({ reservadas, due: rebajar > 0, etiquetas }).toEqual({ reservadas: 3, due: true, etiquetas: 0 })
  expect((await untaggedBags(req)).count).toBeGreaterThan(0)
  expect((await checkBooks(req)).flatMap(({ shown }) => shown)).toEqual([])
})

test('its people have example addresses and no real bank', async () => {
  const clients = (await all('clients')).filter(({ sample }) => sample)
  expect(clients.filter(({ email }) => email && !email.endsWith('@example.com'))).toEqual([])
  const ibans = clients.flatMap(({ iban }) => iban ?? [])
  expect(ibans.map((iban) => [iban.slice(4, 8), ibanFault(iban, 'spain')])).toEqual(
    Array(3).fill(['9999', null]),
  )
})

test("removing it takes the practice valuations too, and leaves the shop's own records and counters", async () => {
  await markPaid(staff, { id: await openBag(own).then(() => owedBag(own)), ...CASH_SEEN })
  expect(await countTrialRecords(req)).toMatchObject({
    valuations: 17,
    payments: 4,
    'purchase-documents': 4,
    'bank-batches': 1,
    clients: 9,
    users: 2,
    codes: 6,
    products: 14,
  })
  expect(readdirSync(dataPath('photos')).length).toBeGreaterThan(14)

  await removeSampleData(req)
  expect(readdirSync(dataPath('photos'))).toEqual([])
  const after = await everythingStored()
  // The shop's own client has since chosen how to be paid, and been written to.
  for (const table of ['mails', 'payload_jobs']) after[table] = []
  const ids = (tables) => tables.clients.map(({ id }) => id)
  expect({ ...after, clients: ids(after) }).toEqual({ ...before, clients: ids(before) })
})

test('a tenth of a year in bulk has exactly its share of everything, books that add up, and goes the same way', async () => {
  const empty = await countTrialRecords(req)
  await seedInBulk(req, 0.1, now)

  expect(await countTrialRecords(req)).toMatchObject({ clients: 50, valuations: 150, products: 30 })
  expect(await rows('select count(*)::int as n from valuation_lines')).toEqual([{ n: 3000 }])
  expect((await checkBooks(req)).flatMap(({ shown }) => shown)).toEqual([])
  const valuations = await all('valuations')
  expect(valuations.filter((v) => v.closed !== isClosed(v) || v.date > dayOf(now))).toEqual([])
  expect(valuations.map(({ number }) => number).sort((a, b) => a - b)).toEqual(
    Array.from({ length: 150 }, (_, nth) => 151 + nth),
  )
  const ibans = (await all('clients')).filter(({ sample, iban }) => sample && iban).map(({ iban }) => iban)
  expect(new Set(ibans.map((iban) => ibanFault(iban, 'spain')))).toEqual(new Set([null]))
  expect((await stored(await openBag(own))).number).toBe(301)

  await removeSampleData(req)
  expect(await countTrialRecords(req)).toEqual(empty)
})

test("the bulk seed's client codes step round those that the shop imported or merged", async () => {
  const [odd, merged] = [await newClient(), await newClient()]
  const next = await peekNumber(req, 'clients')
  const [current, former] = [formatClientCode(next + 2), formatClientCode(next + 5)]
  await rows(`update clients set code = 'CLI-2024-001' where id = ${odd.id}`)
  await rows(`update clients set code = '${current}', former_codes = '${former}' where id = ${merged.id}`)

  await seedInBulk(req, 0.1, now)
  const codes = (await rows('select code from clients where sample order by id')).map(({ code }) => code)
  expect(codes.slice(0, 5)).toEqual([0, 1, 3, 4, 6].map((step) => formatClientCode(next + step)))
  expect(await peekNumber(req, 'clients')).toBe(next + 52)
  await removeSampleData(req)
})

test('a shop with real valuations neither takes sample data nor loses anything to its removal', async () => {
  const id = await openBag(own)
  await expect(createSampleData(req, now)).rejects.toThrow('La tienda ya tiene valoraciones')
  await expect(seedInBulk(req, 0.1, now)).rejects.toThrow('La tienda ya tiene valoraciones')
  await removeSampleData(req)
  expect((await stored(id)).number).toBe(151)
})
