import { readFileSync } from 'node:fs'
import http from 'node:http'
import { brotliDecompressSync, gunzipSync } from 'node:zlib'

const DECODERS = { gzip: gunzipSync, br: brotliDecompressSync }

function actionIds(checkout) {
  const { node } = JSON.parse(readFileSync(`${checkout}/.next/server/server-reference-manifest.json`, 'utf8'))
  return new Map(Object.entries(node).map(([id, { exportedName }]) => [exportedName, id]))
}

/** Encoded beforehand, because that takes this process long enough to count as somebody's wait. */
export async function photoForm(jpeg) {
  const form = new FormData()
  form.set('file', new Blob([jpeg], { type: 'image/jpeg' }), 'foto.jpg')
  const encoded = new Response(form)
  return { type: encoded.headers.get('content-type'), body: Buffer.from(await encoded.arrayBuffer()) }
}

/** A browser without the pages: one connection, a cookie, and an error for any answer that is not a success. */
export function person({ url, checkout }) {
  const actions = actionIds(checkout)
  const connection = new http.Agent({ keepAlive: true, maxSockets: 1 })
  const headers = { origin: url, 'accept-encoding': 'gzip, br' }

  function send(method, path, more = {}, body = undefined, agent = connection) {
    return new Promise((resolve, reject) => {
      const options = { method, agent, headers: { ...headers, ...more } }
      const request = http.request(url + path, options, (response) => {
        const chunks = []
        response.on('data', (chunk) => chunks.push(chunk)).on('error', reject)
        response.on('end', () => {
          const decode = DECODERS[response.headers['content-encoding']] ?? ((bytes) => bytes)
          const text = () => decode(Buffer.concat(chunks)).toString()
          const redirected = response.headers['x-action-redirect']
          if (response.statusCode < 300 || redirected) resolve({ headers: response.headers, text })
          else reject(new Error(`${method} ${path} answered ${response.statusCode}`))
        })
      })
      request.on('error', reject).end(body)
    })
  }

  function callAction(name, page, input) {
    const id = actions.get(name)
    return send('POST', page, { 'next-action': id, 'content-type': 'text/plain' }, JSON.stringify([input]))
  }

  return {
    get: (path) => send('GET', path),
    /** Fails unless the page shows what it should, because an error page can be a quick one. */
    async read(path, expected) {
      const text = (await send('GET', path)).text()
      if (!expected.test(text) || />No se pud(o|ieron) cargar/.test(text))
        throw new Error(`${path} does not show ${expected}`)
    },
    async post(path, data) {
      const answer = await send(
        'POST',
        `/api${path}`,
        { 'content-type': 'application/json' },
        JSON.stringify(data),
      )
      return JSON.parse(answer.text()).value
    },
    /** Takes a `photoForm`, on a connection of its own. */
    async upload({ type, body }) {
      const answer = await send('POST', '/api/photos', { 'content-type': type }, body, false)
      return JSON.parse(answer.text()).doc
    },
    async act(name, page, input) {
      const text = (await callAction(name, page, input)).text()
      if (!text.includes('"ok":true')) throw new Error(`${name} failed: ${/"ok":false.*/.exec(text)}`)
    },
    async signIn(credentials) {
      const answer = await callAction('signInAction', '/auth', credentials)
      headers.cookie = answer.headers['set-cookie'].map((cookie) => cookie.split(';')[0]).join('; ')
      return this
    },
  }
}
