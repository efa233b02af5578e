// One shop that believes itself behind HTTPS. The last test stops it.
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { Agent, request as httpRequest } from 'node:http'
import path from 'node:path'
import { json } from 'node:stream/consumers'

import { expect, test, useShop } from '../support/browser'
import { freePort } from '../support/server'

const MB = 1024 * 1024
const IBAN = 'ES9121000418450200051332'

const shop = useShop({
  embedded: true,
  env: async () => {
    const PORT = String(await freePort())
    return { PORT, SITE_URL: `https://localhost:${PORT}` }
  },
})

test.describe.configure({ mode: 'serial' })

let cookie

/** A write as staff's own page would send it, with its body still to come. */
function beginWrite(address, headers = {}, agent = false) {
  const request = httpRequest(shop.url + address, {
    method: 'POST',
    agent,
    headers: { cookie, origin: shop.url, 'content-type': 'application/json', ...headers },
  })
  const answer = once(request, 'response').then(async ([response]) => ({
    status: response.statusCode,
    ...(await json(response)),
  }))
  return Object.assign(request, { answer })
}

const codeForm = (code, padding = 0) =>
  JSON.stringify({ code, label: 'Peto', costBp: 4000 }) + ' '.repeat(padding)

test('under HTTPS every cookie is Secure, and no script can read the session', async ({ visit }) => {
  const page = await visit(shop, shop.staff)
  const cookies = await page.context().cookies()
  expect(cookies.filter(({ secure }) => !secure)).toEqual([])
  const session = cookies.find(({ name }) => name === 'payload-token')
  expect(session).toMatchObject({ httpOnly: true, sameSite: 'Lax' })
  cookie = `${session.name}=${session.value}`
})

test('every kind of answer carries the security headers', async () => {
  const addresses = ['/', '/', '/no-existe', '/auth', '/admin', '/api/clients', '/fotos/x.jpg', '/icon.svg']
  for (const address of addresses) {
    const { headers } = await fetch(shop.url + address, { redirect: 'manual' })
    expect(Object.fromEntries(headers), address).toMatchObject({
      'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
      'strict-transport-security': 'max-age=31536000',
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'referrer-policy': 'same-origin',
    })
    expect([headers.has('x-powered-by'), headers.has('critical-ch')]).toEqual([false, false])
  }
})

test('a nonce is new on each visit, and a caller cannot plant one in a cached page', async () => {
  const nonce = async () =>
    /'nonce-(\S+)'/.exec((await fetch(`${shop.url}/auth`)).headers.get('content-security-policy'))[1]
  expect(await nonce()).not.toBe(await nonce())
  const headers = { 'content-security-policy': "script-src 'nonce-planted'" }
  expect(await (await fetch(`${shop.url}/como-trabajamos`, { headers })).text()).not.toContain('planted')
})

test('markup that got into a page could not run', async ({ browser }) => {
  // Not through `visit`, for which a refusal in the console is a failure.
  const page = await browser.newPage({ baseURL: shop.url })
  const refusedDirective = (markup) =>
    page.evaluate(
      (html) =>
        new Promise((resolve) => {
          window.ran = () => resolve('it ran')
          addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective))
          document.body.append(document.createRange().createContextualFragment(html))
        }),
      markup,
    )
  for (const address of ['/contacto', '/auth']) {
    await page.goto(address)
    expect(await refusedDirective('<img src="data:," onerror="ran()">')).toBe('script-src-attr')
    expect(await refusedDirective('<script src="data:,ran()"></script>')).toBe('script-src-elem')
  }
  expect(await refusedDirective('<script>ran()</script>')).toBe('script-src-elem')
  await page.close()
})

test('a write from another site is refused, whatever it is for', async () => {
  const foreign = [
    { origin: 'https://example.com' },
    { origin: 'null' },
    { origin: 'https://example.com', 'x-forwarded-host': 'example.com' },
    { 'sec-fetch-site': 'same-site' },
  ]
  for (const address of ['/api/codes', '/auth', '/contacto', '/api/health']) {
    for (const headers of foreign) {
      const { answer } = beginWrite(address, headers).end(codeForm('XS1'))
      expect(await answer).toMatchObject({ status: 403, code: 'cross_site' })
    }
  }
  expect(await beginWrite('/api/codes').end(codeForm('XS1')).answer).toMatchObject({ status: 201 })
})

test('a body past its limit is refused before it ends, whether or not it declares its length', async () => {
  const upload = { 'content-type': 'multipart/form-data; boundary=x' }
  for (const [address, headers, bytes, limit] of [
    ['/api/codes', {}, MB + 1, '1 MB'],
    ['/contacto', upload, MB + 1, '1 MB'],
    ['/api/photos', upload, 21 * MB + 1, '20 MB'],
  ]) {
    const declared = beginWrite(address, { ...headers, 'content-length': bytes })
    declared.flushHeaders()
    const chunked = beginWrite(address, { ...headers, connection: 'keep-alive' })
    chunked.write(Buffer.alloc(bytes, ' '))
    for (const request of [declared, chunked]) {
      expect(await request.answer).toMatchObject({ status: 413, message: expect.stringContaining(limit) })
      request.on('error', () => undefined).destroy()
    }
  }

  const justInside = beginWrite('/api/codes')
  justInside.write(codeForm('CH1', MB - codeForm('CH1').length))
  expect(await justInside.end().answer).toMatchObject({ status: 201, doc: { code: 'CH1' } })
})

test("a connection serves the next request after an endpoint's own refusal", async () => {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 })
  const sockets = new Set()
  for (const [address, headers, body, status] of [
    ['/api/valuations/new', {}, Buffer.alloc(400_000, ' '), 413],
    ['/api/spreadsheets/codes/import', { 'content-type': 'text/csv' }, Buffer.alloc(15 * MB, ' '), 413],
    ['/api/valuations/new', {}, `{"lines":${'['.repeat(5000)}${']'.repeat(5000)}}`, 400],
    ['/api/codes', {}, codeForm('KA1'), 201],
  ]) {
    const request = beginWrite(address, headers, agent).on('socket', (socket) => sockets.add(socket))
    expect(await request.end(body).answer).toMatchObject({ status })
  }
  expect(sockets.size).toBe(1)
  agent.destroy()
})

test('uploads give their turn back when the sender hangs up, midway or as the answer begins', async () => {
  const headers = { 'content-type': 'multipart/form-data; boundary=x' }
  const start = '--x\r\ncontent-disposition: form-data; name="file"; filename="a.jpg"\r\n\r\n'
  const form = `${start}${' '.repeat(2 * MB)}\r\n--x--\r\n`
  const upload = (more) => beginWrite('/api/photos', { ...headers, 'content-length': form.length, ...more })
  for (let nth = 0; nth < 4; nth += 1) {
    const request = upload()
    request.write(form.slice(0, MB), () => request.destroy())
    await expect(request.answer).rejects.toThrow('socket hang up')
  }
  // Compressing leaves a moment between an answer's start and its end, which not every try hits.
  for (let nth = 0; nth < 20; nth += 1) {
    const request = upload({ 'accept-encoding': 'gzip' })
    request.on('response', () => request.destroy()).end(form)
    await expect(request.answer).rejects.toThrow()
  }
  expect(await beginWrite('/api/photos', headers).end(form).answer).toMatchObject({
    status: 400,
    errors: [{ message: expect.stringContaining('no es una foto') }],
  })
})

test("the log is JSON lines, and neither Payload's errors nor Next's put a secret in it", async () => {
  const where = `where[or][0][iban][equals]=${IBAN}&where[or][1][name][equals]=%00`
  expect((await fetch(`${shop.url}/api/clients?${where}`, { headers: { cookie } })).status).toBe(500)
  await shop.server.printed(/Failed query/)

  const { node } = JSON.parse(readFileSync('.next/server/server-reference-manifest.json', 'utf8'))
  const signIn = Object.keys(node).find((id) => node[id].exportedName === 'signInAction')
  const headers = { 'next-action': signIn, origin: shop.url }
  await fetch(`${shop.url}/auth`, { method: 'POST', headers, body: '[mi-clave]' })
  await shop.server.printed(/is not valid JSON.*\n/)

  for (const line of shop.server.log.trim().split('\n')) {
    expect(JSON.parse(line)).toMatchObject({ level: expect.any(String), time: expect.any(String) })
  }
  for (const secret of [IBAN, 'mi-clave', shop.staff.password, cookie.split('.').at(-1)]) {
    expect(shop.server.output).not.toContain(secret)
  }
})

test('SIGTERM takes no new request, finishes the one under way, and closes the database', async () => {
  const form = codeForm('ST1')
  const request = beginWrite('/api/codes', { expect: '100-continue', 'content-length': form.length })
  await once(request, 'continue')

  const stopped = shop.server.stop('SIGTERM')
  const answers = () => fetch(`${shop.url}/api/health`).then(Boolean, () => false)
  await expect.poll(answers).toBe(false)
  expect(await request.end(form).answer).toMatchObject({ status: 201, doc: { code: 'ST1' } })

  await stopped
  expect(await shop.server.exited).toBe(0)
  expect(readdirSync(path.join(shop.env.DATA_DIR, 'lock')), 'the folder is let go').toEqual([])
})
