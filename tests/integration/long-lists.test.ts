// A list of more than 100 is sent as it is read, and must be the answer that Payload would have built whole.
import { createPayloadRequest, findOperation, parseParams } from 'payload'
import { expect, onTestFinished, test, vi } from 'vitest'

import { insertRows } from '@/platform/database/many-rows'

import { apiAs } from '../support/api'
import { importedDebt } from '../support/debts'
import { newClient, newStaff, staff } from '../support/records'
import { config, payload, req, requestOf, rows } from '../support/shop'

const COUNT = 230
const many = (make) => Array.from({ length: COUNT }, (_, nth) => make(nth))

// In a scrambled order, and with no two made at the same instant.
const madeAt = (nth) => new Date(Date.UTC(2020, 0, 1 + ((nth * 7) % COUNT)))
await insertRows(
  req,
  'clients',
  many((nth) => ({
    ...{ name: `Iñaki ${nth % 9}`, search: nth % 5 ? 'inaki' : 'ane', code: `L${nth}`, nif: '12345678Z' },
    ...{ joinedOn: nth % 4 ? '2020-02-01' : '2021-02-01', createdAt: madeAt(nth) },
  })),
)
const clients = await rows('select id from clients order by id limit 120')
for (const client of clients) await importedDebt(client)
const assistant = await newStaff()

async function payloadsOwn({ user }, address) {
  const { query } = await createPayloadRequest({ config, request: new Request(`http://localhost${address}`) })
  const collection = payload.collections[address.split(/[/?]/)[1]]
  return JSON.stringify(
    await findOperation({ ...parseParams(query), collection, req: await requestOf(user) }),
  )
}

const get = await apiAs(staff.req.user)

test.each([
  ['/clients?limit=0', COUNT],
  ['/clients?limit=0&page=3', COUNT],
  ['/clients?pagination=false', COUNT],
  ['/clients?pagination=false&limit=150', 150],
  ['/clients?limit=1000000000', COUNT],
  ['/clients?limit=101', 101],
  ['/clients?limit=101&page=3&sort=name', COUNT - 202],
  ['/clients?limit=101&page=4', 0],
  ['/clients?limit=0&sort=-joinedOn,code&select[name]=true', COUNT],
  ['/clients?limit=0&where[search][like]=IÑAKI', 184],
  ['/clients?limit=0&where={"joinedOn":{"equals":"1/2/2020"}}', 172],
  ['/clients?limit=0&where[search][like]=ane', 46],
  ['/valuations?limit=0&depth=1&populate[clients][name]=true', 120],
  ['/valuations?limit=0&sort=-client.code&where[client.name][not_equals]=Iñaki 0', 106],
])('%s is the answer that Payload gives, to the byte', async (address, count) => {
  const expected = await payloadsOwn(staff.req, address)
  expect(JSON.parse(expected).docs).toHaveLength(count)
  const reads = vi.spyOn(payload.db, 'find')
  onTestFinished(() => reads.mockRestore())

  expect(await (await get(address)).text()).toBe(expected)
  const sizes = reads.mock.settledResults.map(({ value }) => value.docs.length)
  expect(Math.max(...sizes), 'the most that is read at once').toBeLessThanOrEqual(100)
})

test.each(['-1', 'todos'])('a limit of %s is none', async (limit) => {
  expect((await (await get(`/clients?limit=${limit}`)).json()).docs).toHaveLength(COUNT)
})

test('the access rules hold, for records, fields and conditions', async () => {
  const asAssistant = await apiAs(assistant.user)
  const list = await (await asAssistant('/clients?limit=0')).text()
  expect(list).toBe(await payloadsOwn(assistant, '/clients?limit=0'))
  expect(list).not.toContain('12345678Z')
  expect((await asAssistant('/clients?limit=0&where[nif][equals]=12345678Z')).status).toBe(400)
  expect((await asAssistant('/mails?limit=0')).status).toBe(403)

  await insertRows(
    req,
    'users',
    many((nth) => ({ email: `familia${nth}@example.com`, role: 'customer' })),
  )
  expect(await (await asAssistant('/users?limit=0')).json()).toMatchObject({
    docs: [{ id: assistant.user.id }],
    totalDocs: 1,
  })
})

test('a list is read no further than its reader takes it', async () => {
  const reads = vi.spyOn(payload.db, 'find')
  onTestFinished(() => reads.mockRestore())
  const reader = (await get('/clients?limit=0')).body.getReader()
  reads.mockClear()
  await reader.read()
  await reader.read()
  await reader.cancel()
  expect(reads).toHaveBeenCalledOnce()
})

test('what changes while a list is being sent neither repeats a record nor skips one', async () => {
  const ids = (await rows('select id from clients order by name, created_at desc')).map(({ id }) => id)
  const gone = ids.findLast((id) => !clients.some((client) => client.id === id))
  const find = payload.db.find.bind(payload.db)
  let changed = false
  const reads = vi.spyOn(payload.db, 'find').mockImplementation(async (args) => {
    const found = await find(args)
    if (changed || found.docs.length < 100) return found
    changed = true
    await rows("update clients set name = 'Zuriñe' where id = $1", [ids[0]])
    await rows('delete from clients where id = $1', [gone])
    await newClient({ name: 'Aitor' })
    return found
  })
  onTestFinished(() => reads.mockRestore())

  const { docs, totalDocs } = await (await get('/clients?limit=0&sort=name')).json()
  expect(docs.map(({ id }) => id)).toEqual(ids.filter((id) => id !== gone))
  expect(totalDocs).toBe(COUNT - 1)
})

test.each([
  [5000, 100],
  [-1, 100],
  [50, 50],
])('a generated list that is asked for %i rows a page draws %i', async (asked, drawn) => {
  const { user } = staff.req
  const data = { key: `collection-${asked}`, value: { limit: asked, sort: 'name' } }
  const { value } = await payload.create({ collection: 'payload-preferences', data, user })
  expect(value).toEqual({ limit: drawn, sort: 'name' })
})
