// The database can fail at any query of a request, and be back before anyone asks. Payload would say "signed out".
import { handleEndpoints } from 'payload'
import { expect, onTestFinished, test } from 'vitest'

import { staffOnly } from '@/back-office/rest-gate'

import { tokenOf } from '../support/api'
import { newStaff } from '../support/records'
import { config, payload, rows } from '../support/shop'

async function breakSessions() {
  await rows('alter table users_sessions rename to away')
  onTestFinished(() => rows('alter table away rename to users_sessions'))
}

function get(path, headers, afterTheGate = async () => {}) {
  const api = staffOnly((request) => afterTheGate().then(() => handleEndpoints({ config, request })))
  return api(new Request(`${payload.config.serverURL}/api${path}`, { headers }))
}

async function expectAway(response) {
  const message = expect.stringContaining('La base de datos de la tienda no responde')
  expect(response.status).toBe(503)
  expect(await response.json()).toMatchObject({ ok: false, code: 'database_away', errors: [{ message }] })
}

const token = await tokenOf((await newStaff()).user)
const cookie = `payload-token=${token}`

test.each([
  ['cookie', { cookie }],
  ['token', { authorization: `JWT ${token}` }],
])('a good %s that cannot be looked up is not taken for none', async (_, headers) => {
  expect((await get('/clients', headers)).status).toBe(200)
  await breakSessions()
  await expectAway(await get('/clients', headers))
})

test.each(['/clients', '/users/me', '/valuations/sales'])(
  "nor when it is Payload's own lookup for %s that fails",
  async (path) => expectAway(await get(path, { cookie }, breakSessions)),
)

test('no token, a false one and that of a deleted account are still told to sign in', async () => {
  const { user } = await newStaff()
  const deleted = await tokenOf(user)
  await rows('delete from users where id = $1', [user.id])
  expect((await get('/clients', { cookie: `payload-token=${deleted}` })).status).toBe(401)
  await breakSessions()
  for (const headers of [{}, { cookie: `${cookie}x` }])
    expect((await get('/clients', headers)).status).toBe(401)
})
