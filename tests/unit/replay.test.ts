import { once } from 'node:events'
import { createServer } from 'node:http'
import { gzipSync } from 'node:zlib'

import { afterEach, beforeEach, expect, test, vi } from 'vitest'

import { withReplay } from '@/platform/page-cache/replay'
import { forgetPages } from '@/platform/page-cache/store.mjs'

let server, served, answer

/** Stands where Next does, and numbers its answers. */
async function next(_, response) {
  const { status = 200, headers = {}, meanwhile } = answer
  const body = gzipSync(`página ${(served += 1)}`)
  response.statusCode = status
  const all = { 'x-nextjs-cache': 'HIT', 'content-encoding': 'gzip', etag: `"${served}"`, ...headers }
  response.setHeaders(new Map(Object.entries(all)))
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

test.each([
  ['that Next did not have cached', { headers: { 'x-nextjs-cache': 'MISS' } }],
  ['that is a 404', { status: 404 }],
  ['that sets a cookie', { headers: { 'set-cookie': 'a=1' } }],
  ['that an edit overtook', { meanwhile: forgetPages }],
])('an answer %s is not kept', async (_, first) => {
  answer = first
  await text()
  expect(await text()).toBe('página 2')
})

test.each([
  ['a query string', '/?talla=3-6', {}],
  ["the router's header", '/', { rsc: '1' }],
  ['a range', '/', { range: 'bytes=0-99' }],
  ['no gzip', '/', { 'accept-encoding': 'identity' }],
])('a request with %s neither gets a kept answer nor leaves one', async (_, address, headers) => {
  const unusual = () => text(address, headers)
  expect([await unusual(), await text(), await unusual()]).toEqual(['página 1', 'página 2', 'página 3'])
})
