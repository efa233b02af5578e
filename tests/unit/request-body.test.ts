import { once } from 'node:events'
import { createServer, request as httpRequest } from 'node:http'
import { buffer, text } from 'node:stream/consumers'

import { afterAll, expect, test, vi } from 'vitest'

import { withBody } from '@/platform/http/request-body'

const MB = 1024 * 1024
const counts = { arrived: 0, served: 0 }

/** Answers with the size of the body, or with why it was not let in. */
const server = createServer(async (request, response) => {
  counts.arrived += 1
  const fault = await withBody(request, response, 'handler', async () => {
    counts.served += 1
    response.end(String((await buffer(request)).length))
  })
  if (fault) response.writeHead(fault.status).end(fault.message)
}).listen(0, '127.0.0.1')
await once(server, 'listening')
afterAll(() => server.close().closeAllConnections())

const url = `http://127.0.0.1:${server.address().port}`
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth)

function form(value) {
  const body = new FormData()
  body.set('_payload', value)
  return body
}

test.each([
  ['a body', (json) => fetch(url, { method: 'POST', body: json })],
  ['a body after a byte order mark', (json) => fetch(url, { method: 'POST', body: `\uFEFF${json}` })],
  ['a form', (json) => fetch(url, { method: 'POST', body: form(json) })],
  ['a plain form', (json) => fetch(url, { method: 'POST', body: new URLSearchParams({ where: json }) })],
  ['an address', (json) => fetch(`${url}/?where=${json}`)],
])('JSON in %s may be nested 100 deep and no more', async (_, send) => {
  expect((await send(nested(100))).status).toBe(200)
  expect((await send(JSON.stringify([nested(5000)]))).status, 'brackets in a text').toBe(200)
  for (const depth of [101, 5000]) {
    const answer = await send(nested(depth))
    expect([answer.status, await answer.text()]).toEqual([400, expect.stringContaining('100 niveles')])
  }
})

function beginUpload(headers) {
  const request = httpRequest(url, { method: 'POST', agent: false, headers })
  request.write(Buffer.alloc(MB + 1))
  return Object.assign(request, { answer: once(request, 'response').then(([response]) => text(response)) })
}

test('three files are read at once, and the rest wait without holding up an ordinary request', async () => {
  Object.assign(counts, { arrived: 0, served: 0 })
  const uploads = Array.from({ length: 5 }, () => beginUpload({ 'content-length': 2 * MB }))
  await vi.waitUntil(() => counts.arrived === 5, 10_000)
  expect(counts.served).toBe(3)
  expect(await (await fetch(url, { method: 'POST', body: 'hola' })).text()).toBe('4')

  const sizes = await Promise.all(uploads.map((upload) => upload.end(Buffer.alloc(MB - 1)).answer))
  expect(sizes).toEqual(Array(5).fill(String(2 * MB)))
})

test('files that declare no length arrive whole', async () => {
  const uploads = [beginUpload({}), beginUpload({})]
  const sizes = await Promise.all(uploads.map((upload) => upload.end(Buffer.alloc(MB - 1)).answer))
  expect(sizes).toEqual(Array(2).fill(String(2 * MB)))
})
