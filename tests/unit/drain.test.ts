import { once } from 'node:events'
import { createServer, request } from 'node:http'

import { expect, test } from 'vitest'

import { serveUntilDrained } from '@/platform/http/drain'

/** A server whose handler is still at work, for a caller who has hung up. */
async function abandoned(method) {
  const server = createServer()
  let finish
  const drain = serveUntilDrained(server, () => new Promise((resolve) => (finish = resolve)))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const call = request({ host: '127.0.0.1', port: server.address().port, method }).on(
    'error',
    () => undefined,
  )
  call.end()
  const [, response] = await once(server, 'request')
  call.destroy()
  await once(response, 'close')
  const outcome = (drained) =>
    Promise.race([drained.then(() => 'stopped'), new Promise((resolve) => setImmediate(resolve, 'waiting'))])
  return { drain, finish, outcome }
}

test('a stop does not wait for a download that was given up', async () => {
  const { drain, outcome } = await abandoned('GET')
  expect(await outcome(drain())).toBe('stopped')
})

test('a stop waits for a write whose caller has gone', async () => {
  const { drain, finish, outcome } = await abandoned('POST')
  const drained = drain()
  expect(await outcome(drained)).toBe('waiting')
  finish()
  expect(await outcome(drained)).toBe('stopped')
})
