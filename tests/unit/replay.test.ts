import { once } from 'node:events'
import { createServer } from 'node:http'
import { gzipSync } from 'node:zlib'

import { afterEach, beforeEach, expect, test, vi } from 'vitest'

import { withReplay } from '@/platform/page-cache/replay'
import { forgetPages } from '@/platform/page-cache/store.mjs'

let server, served, answer, asked

/** Stands where Next does, and numbers its answers. */
async function next(request, response) {
  asked.push(request.url)
  const { status = 200, headers = {}, meanwhile } = answer
  const body = gzipSync(`página ${(served += 1)}`)
  response.statusCode = status
  const all = { 'x-nextjs-cache': 'HIT', 'content-encoding': 'gzip', etag: `"${served}"`, ...headers }
  response.setHeader('cache-control', 'public, max-age=0, must-revalidate')
  response.setHeaders(new Map(Object.entries(all).filter(([, value]) => value)))
  response.write(body.subarray(0, 9))
  meanwhile?.()
  response.end(body.subarray(9))
}

const get = (address = '/', headers = {}) =>
  fetch(`http://127.0.0.1:${server.address().port}${address}`, { headers })
const text = async (...args) => (await get(...args)).text()

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-11T08:00:30Z') })
  forgetPages()
  served = 0
  answer = {}
  asked = []
  server = createServer(withReplay(next)).listen(0, '127.0.0.1')
  await once(server, 'listening')
})
afterEach(() => {
  vi.useRealTimers()
  server.close()
})

test('an answer is sent again until something changes, or the minute does', async () => {
  expect([await text(), await text(), await text('/outlet')]).toEqual(['página 1', 'página 1', 'página 2'])
  expect((await get('/', { 'if-none-match': '"1"' })).status).toBe(304)
  forgetPages()
  expect(await text('/', { 'if-none-match': '"1"' })).toBe('página 3')
  vi.setSystemTime(new Date('2027-01-11T08:01:00Z'))
  expect(await text()).toBe('página 4')
})

test('what a link adds to track its visitor gets the plain answer, and never reaches Next', async () => {
  const links = ['/?utm_source=ig&utm_medium=social', '/?fbclid=PAZ-x_1', '/', '/?']
  for (const link of links) expect(await text(link)).toBe('página 1')
  await text('/prendas?fbclid=PAZ&q=a%26b+c?&utm_source=ig')
  expect(asked).toEqual(['/', '/prendas?q=a%26b+c?'])
})

test('each size and page of a list has its own answer, even one that Next renders each time', async () => {
  answer = { headers: { 'x-nextjs-cache': null } }
  const lists = ['', '?talla=3-6', '?talla=6-9', '?pagina=2', '?talla=3-6&pagina=2']
  for (const query of [...lists, ...lists]) await text(`/prendas${query}`)
  expect(asked).toEqual(lists.map((query) => `/prendas${query}`))
  expect(await text('/prendas?utm_source=ig&talla=6-9')).toBe('página 3')
})

test.each([
  ['that Next did not have cached', { headers: { 'x-nextjs-cache': 'MISS' } }],
  ['that is private', { headers: { 'x-nextjs-cache': null, 'cache-control': 'private, no-store' } }],
  ['that is a 404', { status: 404 }],
  ['that sets a cookie', { headers: { 'set-cookie': 'a=1' } }],
  ['that an edit overtook', { meanwhile: forgetPages }],
])('an answer %s is not kept', async (_, first) => {
  answer = first
  await text()
  expect(await text()).toBe('página 2')
})

test.each([
  ['a search', '/?q=body', {}],
  ['a size that the shop does not have', '/?talla=3-7', {}],
  ['two sizes', '/?talla=3-6&talla=6-9', {}],
  ['an unknown parameter', '/?talla=3-6&de=ane', {}],
  ["the router's header", '/', { rsc: '1' }],
  ['a range', '/', { range: 'bytes=0-99' }],
  ['no gzip', '/', { 'accept-encoding': 'identity' }],
])('a request with %s neither gets a kept answer nor leaves one', async (_, address, headers) => {
  const unusual = () => text(address, headers)
  expect([await unusual(), await text(), await unusual()]).toEqual(['página 1', 'página 2', 'página 3'])
})
