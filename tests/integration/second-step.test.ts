import { handleEndpoints } from 'payload'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'

import { staffOnly } from '@/back-office/rest-gate'
import { invite } from '@/features/accounts/use-cases/invite'
import { staffRecoveryLink } from '@/features/accounts/use-cases/make-admin'
import { removeStaff } from '@/features/accounts/use-cases/manage-accounts'
import {
  beginSecondStep,
  confirmSecondStep,
  removeSecondStep,
  renewRecoveryCodes,
} from '@/features/accounts/use-cases/own-second-step'
import { redeemLink } from '@/features/accounts/use-cases/redeem-link'
import { requestRecovery } from '@/features/accounts/use-cases/register'
import { requireSecondStep } from '@/features/accounts/use-cases/require-second-step'
import { signIn } from '@/features/accounts/use-cases/sessions'
import { setPassword } from '@/features/accounts/use-cases/set-password'
import { updateProfile } from '@/features/accounts/use-cases/update-profile'
import { scrubText } from '@/platform/log/scrub'

import { codeOf } from '../support/authenticator'
import { readBarcodes } from '../support/pdf'
import { caller, confirmed, enter, open, sessionOf } from '../support/people'
import { newAccount, now, staff, uniqueEmail } from '../support/records'
import { config, everythingStored, payload, req, rows } from '../support/shop'

const password = 'una-clave-larga'
const periodsLater = (periods) => new Date(now.getTime() + periods * 30_000)

async function member(role = 'assistant') {
  const { id, email } = await newAccount({ role, password })
  const { token } = await enter({ email, password })
  return { id, email, password, token, req: await sessionOf({ token }) }
}

async function withApp(person) {
  const { key, address } = await beginSecondStep(person.req, password)
  const codes = await confirmSecondStep(person.req, codeOf(key, now), now)
  return { ...person, key, address, codes, req: await sessionOf(person) }
}

const tryCode = async ({ email }, otp, at = now, from = undefined) =>
  signIn(await caller(from), { email, password, otp }, at)
const refused = (work, code) => expect(work).rejects.toMatchObject({ code })

const gate = staffOnly((request) => handleEndpoints({ config, request }))
function rest({ token }, path, body = undefined) {
  const headers = { authorization: `JWT ${token}`, 'content-type': 'application/json' }
  const init = { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) }
  return gate(new Request(`${payload.config.serverURL}/api${path}`, init))
}

describe('setting it up', () => {
  test('takes staff, their password and a right code, and until then nothing is asked', async () => {
    await refused(beginSecondStep((await confirmed()).req, 'secreto'), 'staff_only')
    const person = await member()
    await refused(beginSecondStep(person.req, 'otra'), 'wrong_password')
    const { key } = await beginSecondStep(person.req, password)
    await refused(confirmSecondStep(person.req, codeOf(key, periodsLater(5)), now), 'wrong_code')
    expect(await sessionOf(await enter(person))).toBeTruthy()

    await confirmSecondStep(person.req, codeOf(key, now), now)
    await refused(enter(person), 'code_needed')
    await refused(beginSecondStep(person.req, password), 'second_step_on')
  })

  test('shows a QR that a scanner reads as the key, with the account', async () => {
    const person = await member()
    const { key, qr } = await beginSecondStep(person.req, password)
    const picture = sharp(Buffer.from(qr.split(',')[1], 'base64'))
      .resize(200)
      .flatten({ background: 'white' })
    const [{ text }] = await readBarcodes(await picture.png().toBuffer())
    expect(decodeURIComponent(text)).toMatch(
      new RegExp(`^otpauth://totp/.*:${person.email}\\?.*secret=${key}`),
    )
  })

  test('ends every other session, even one that is being refreshed meanwhile', async () => {
    const person = await member()
    const [earlier, busy] = [await enter(person), await enter(person)]
    const { key } = await beginSecondStep(person.req, password)
    const refreshes = Array.from({ length: 6 }, () => rest(busy, '/users/refresh-token', {}))
    await Promise.all([confirmSecondStep(person.req, codeOf(key, now), now), ...refreshes])
    const statuses = [person, earlier, busy].map(async (each) => (await rest(each, '/clients')).status)
    expect(await Promise.all(statuses)).toEqual([200, 401, 401])
  })

  test('leaves neither its key nor its recovery codes in any table, answer or log', async () => {
    const person = await withApp(await member('admin'))
    const secrets = new RegExp([person.key, ...person.codes].join('|').replaceAll('-', '-?'), 'i')
    expect(JSON.stringify(await everythingStored())).not.toMatch(secrets)
    expect((await rest(person, '/second-steps')).status).toBe(403)
    expect(await (await rest(person, '/users/me')).text()).not.toMatch(/encryptedKey|recoveryHashes/)
    expect(person.address).toMatch(secrets)
    expect(scrubText(`${person.address} ${person.key}`)).not.toMatch(secrets)
  })

  test('signs a lost phone out when it is undone from another device', async () => {
    const phone = await withApp(await member())
    const laptop = await tryCode(phone, phone.codes[0])
    await removeSecondStep(await sessionOf(laptop), password)
    expect([(await rest(phone, '/clients')).status, (await rest(laptop, '/clients')).status]).toEqual([
      401, 200,
    ])
  })

  test('is undone with the password, or by leaving the staff', async () => {
    const [person, leaver] = [await withApp(await member()), await withApp(await member())]
    await refused(removeSecondStep(person.req, 'otra'), 'wrong_password')
    await refused(enter(person), 'code_needed')
    await removeSecondStep(person.req, password)
    await removeStaff(staff.req, leaver.id)
    for (const each of [person, leaver]) expect(await sessionOf(await enter(each))).toBeTruthy()
  })
})

describe('a code', () => {
  test('works once, within 30 seconds either way, and never after a later one', async () => {
    const person = await withApp(await member())
    const [at, code] = [periodsLater(10), (periods) => codeOf(person.key, periodsLater(periods))]
    await refused(tryCode(person, code(0)), 'used_code')
    for (const periods of [8, 12]) await refused(tryCode(person, code(periods), at), 'wrong_code')
    await tryCode(person, code(9), at)
    await tryCode(person, code(11).replace(/.../, '$& '), at)
    for (const periods of [10, 11]) await refused(tryCode(person, code(periods), at), 'used_code')
  })

  test('is no use without the password, which does not spend it', async () => {
    const { email, codes } = await withApp(await member())
    await refused(signIn(await caller(), { email, password: 'otra', otp: codes[0] }), 'wrong_credentials')
    await tryCode({ email }, codes[0].toLowerCase().replaceAll('-', ' '))
    await refused(tryCode({ email }, codes[0]), 'wrong_code')
  })

  test('lets in one of several requests at once, of either kind', async () => {
    const person = await withApp(await member())
    for (const otp of [codeOf(person.key, periodsLater(1)), person.codes[0]]) {
      const tries = await Promise.allSettled(Array.from({ length: 4 }, () => tryCode(person, otp)))
      expect(tries.filter(({ status }) => status === 'fulfilled')).toHaveLength(1)
    }
  })

  test('of recovery ends when new ones are made', async () => {
    const person = await withApp(await member())
    const [fresh] = await renewRecoveryCodes(person.req, password)
    await refused(tryCode(person, person.codes[0]), 'wrong_code')
    expect(await sessionOf(await tryCode(person, fresh))).toBeTruthy()
  })

  test('cannot be guessed at for long from any number of places, and a stranger uses up no tries', async () => {
    const person = await withApp(await member())
    await refused(signIn(await caller(), { ...person, password: 'otra', otp: '1' }), 'wrong_credentials')
    for (let nth = 0; nth < 12; nth += 1) await refused(tryCode(person, 'ñ２3456'), 'wrong_code')
    await refused(tryCode(person, person.codes[0]), 'too_many_tries')
  })

  test('being asked for uses up no tries of the password', async () => {
    const person = await withApp(await member())
    for (let nth = 0; nth < 9; nth += 1)
      await refused(tryCode(person, undefined, now, 'tablet'), 'code_needed')
  })
})

describe('no way goes round it', () => {
  test.each([
    ['recovery', async ({ email }) => requestRecovery(await caller(), email, now)],
    ['invitation', ({ email }) => invite(staff.req, email, now)],
  ])('a mailed %s needs the code, and a wrong one does not spend the link', async (_, send) => {
    const person = await withApp(await member())
    await send(person)
    await refused(open(person.email), 'code_needed')
    await refused(open(person.email, { password }), 'code_needed')
    await refused(open(person.email, { otp: '1' }), 'wrong_code')
    await setPassword(
      await sessionOf(await open(person.email, { otp: person.codes[0] })),
      'otra-clave-larga',
      now,
    )
    await refused(enter({ ...person, password: 'otra-clave-larga' }), 'code_needed')
  })

  test('a change of e-mail needs it too, though it was asked for before', async () => {
    const [plain, email] = [await member(), uniqueEmail()]
    await updateProfile(plain.req, { email }, now)
    const person = await withApp(plain)
    await refused(open(email, { password }), 'code_needed')
    expect((await open(email, { password, otp: person.codes[0] })).user.email).toBe(email)
  })

  test("Payload's own ways in give no session, to a visitor or to a colleague", async () => {
    const [{ email }, colleague] = [await withApp(await member('admin')), await member()]
    for (const route of ['login', 'login/', 'LOGIN', 'first-register', 'forgot-password', 'reset-password']) {
      expect((await rest({}, `/users/${route}`, { email, password })).status, route).toBe(401)
      expect((await rest(colleague, `/users/${route}`, { email, password })).status, route).toBe(404)
    }
  })

  test("under another shop's secret the app is refused with the reason, and a recovery code works", async () => {
    const person = await withApp(await member())
    const foreign = payload.encrypt.call({ secret: 'x'.repeat(32) }, person.key)
    await rows('update second_steps set encrypted_key = $1 where user_id = $2', [foreign, person.id])
    await refused(enter(person), 'code_needed')
    await refused(tryCode(person, codeOf(person.key, periodsLater(1))), 'unreadable_key')
    expect(await sessionOf(await tryCode(person, person.codes[0]))).toBeTruthy()
  })

  test('but the command line, which signs the lost phone out and promotes no assistant', async () => {
    const person = await withApp(await member())
    const { url, hadSecondStep } = await staffRecoveryLink(req, { email: person.email }, now)
    expect([hadSecondStep, await sessionOf(person)]).toEqual([true, null])
    const { user } = await redeemLink(await caller(), new URL(url).searchParams.get('code'), {}, now)
    expect(user).toMatchObject({ role: 'assistant', secondStep: 'off' })
  })
})

test('once it is required, staff without it can only set it up, and families notice nothing', async () => {
  const [plain, person] = [await member('admin'), await member('admin')]
  await refused(requireSecondStep(plain.req, true), 'own_second_step_first')
  const owner = await withApp(plain)
  await requireSecondStep(owner.req, true)

  for (const path of ['/clients', '/globals/bank', '/users/me']) {
    const answer = await rest(person, path)
    expect([answer.status, await answer.text()]).toEqual([403, expect.stringContaining('dos pasos')])
  }
  const due = await sessionOf(await enter(person))
  await refused(requireSecondStep(due, false), 'staff_only')
  expect((await confirmed()).req.user.secondStep).toBe('off')

  const ready = await withApp(person)
  expect((await rest(ready, '/clients')).status).toBe(200)
  await removeSecondStep(ready.req, password)
  expect((await rest(ready, '/clients')).status).toBe(403)
  await requireSecondStep(owner.req, false)
  expect((await rest(ready, '/clients')).status).toBe(200)
})
