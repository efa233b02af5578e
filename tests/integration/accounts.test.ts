import { describe, expect, test } from 'vitest'

import { invite } from '@/features/accounts/use-cases/invite'
import { clientOf } from '@/features/accounts/use-cases/link-client'
import {
  linkAccount,
  makeStaff,
  removeStaff,
  unlinkAccount,
} from '@/features/accounts/use-cases/manage-accounts'
import { redeemLink } from '@/features/accounts/use-cases/redeem-link'
import { requestRecovery, resendConfirmation } from '@/features/accounts/use-cases/register'
import { changePassword, setPassword } from '@/features/accounts/use-cases/set-password'
import { syncAccounts } from '@/features/accounts/use-cases/sync-accounts'
import { updateProfile } from '@/features/accounts/use-cases/update-profile'

import {
  caller,
  codeSentTo,
  confirmed,
  enter,
  hoursLater,
  open,
  registered,
  sessionOf,
} from '../support/people'
import { newAccount, newClient, newFamily, now, staff, uniqueEmail } from '../support/records'
import { everythingStored, requestOf, rows } from '../support/shop'
import { onServer } from '../support/storage'

describe("whoever registers another person's address", () => {
  test.each([
    ['confirms', async () => undefined],
    ['is invited', (email) => invite(staff.req, email, now)],
    ['recovers it', async (email) => requestRecovery(await caller(), email, now)],
  ])('has no access once its owner %s', async (_, sendLink) => {
    const client = await newClient({ name: 'Dueña De Verdad', phone: null })
    const squatter = await registered({ email: client.email })
    await expect(enter(squatter)).rejects.toMatchObject({ code: 'unconfirmed' })
    const firstCode = await codeSentTo(client.email)

    await sendLink(client.email)
    const owner = await open(client.email, { browserMark: 'another browser' })
    expect(owner).toMatchObject({ choosesPassword: true, user: { firstName: 'Dueña', phone: null } })
    expect(await clientOf(staff.req, owner.user)).toMatchObject({ id: client.id, phone: null })
    await expect(enter(squatter)).rejects.toMatchObject({ code: 'wrong_credentials' })
    await expect(redeemLink(await caller(), firstCode, squatter, now)).rejects.toMatchObject({
      code: 'bad_link',
    })
  })

  test('does not block its owner from registering, nor win by registering last', async () => {
    const squatter = await registered({ password: 'intruso' })
    const owner = await registered({ email: squatter.email })
    await registered({ email: squatter.email, password: 'intruso' })
    await open(owner.email, { browserMark: owner.browserMark })
    await expect(enter(squatter)).rejects.toMatchObject({ code: 'wrong_credentials' })
    await expect(registered({ email: owner.email })).rejects.toMatchObject({ code: 'already_registered' })
  })
})

describe('links', () => {
  test('are stored only as hashes, expire, and give way to a newer one', async () => {
    const { email } = await confirmed()
    await requestRecovery(await caller(), email, now)
    const older = await codeSentTo(email)
    expect(JSON.stringify(await everythingStored())).not.toContain(older)
    await expect(open(email, {}, hoursLater(3))).rejects.toMatchObject({ code: 'bad_link' })
    await requestRecovery(await caller(), email, now)
    await expect(redeemLink(await caller(), older, {}, now)).rejects.toMatchObject({ code: 'bad_link' })
  })

  test('a wrong password does not spend one', async () => {
    const person = await registered()
    await expect(open(person.email, { password: 'otra' })).rejects.toMatchObject({ code: 'wrong_password' })
    expect(await open(person.email, { password: person.password })).toMatchObject({ choosesPassword: false })
    await enter(person)
  })

  test.skipIf(!onServer)('one opened many times at once is spent once', async () => {
    const { email, browserMark } = await registered()
    const outcomes = await Promise.allSettled(Array.from({ length: 12 }, () => open(email, { browserMark })))
    expect(outcomes.map(({ reason }) => reason?.code ?? 'in').sort()).toEqual([
      ...Array(11).fill('bad_link'),
      'in',
    ])
  })

  test('asking for one says nothing about who has an account', async () => {
    const email = uniqueEmail()
    await requestRecovery(await caller(), email, now)
    await resendConfirmation(await caller(), email, now)
    expect(await rows('select 1 from mails where "to" = $1', [email])).toEqual([])
  })
})

describe('passwords', () => {
  test('only the session that a recovery link opened may skip the current one, and only for an hour', async () => {
    const person = await confirmed()
    await requestRecovery(await caller(), person.email, now)
    const recovered = await sessionOf(await open(person.email))
    const needed = { code: 'current_password_needed' }
    await expect(setPassword(person.req, 'distinta', new Date())).rejects.toMatchObject(needed)
    await expect(setPassword(recovered, 'distinta', hoursLater(2))).rejects.toMatchObject(needed)
    await setPassword(recovered, 'distinta', new Date())
    await expect(setPassword(recovered, 'tercera', new Date())).rejects.toMatchObject(needed)
    expect(await sessionOf(person)).toBeNull()
  })

  test('changing it needs the current one, and ends every other session', async () => {
    const person = await confirmed()
    const elsewhere = await enter(person)
    for (const current of [undefined, 'otra']) {
      await expect(changePassword(person.req, { current, password: 'ocho-letras' })).rejects.toMatchObject({
        code: 'wrong_current_password',
      })
    }
    await changePassword(person.req, { current: person.password, password: 'ocho-letras' })
    expect([Boolean(await sessionOf(person)), await sessionOf(elsewhere)]).toEqual([true, null])
  })
})

describe('changing the address', () => {
  test('a stranger who gets the link by a typo cannot use it', async () => {
    const person = await confirmed()
    const email = uniqueEmail()
    await updateProfile(person.req, { firstName: 'A', lastName: 'B', phone: '', email }, now)
    await expect(open(email)).rejects.toMatchObject({ code: 'wrong_password' })
    const { user } = await open(email, { password: person.password })
    expect([user.email, (await clientOf(staff.req, user)).email]).toEqual([email, email])
  })

  test("to a client's, from an account without one, links nothing, by itself or by sync", async () => {
    const [user, client] = [await newAccount(), await newClient()]
    const req = await requestOf(user)
    await updateProfile(req, { firstName: 'A', lastName: 'B', phone: '', email: client.email }, now)
    await redeemLink(req, await codeSentTo(client.email), {}, now)
    await syncAccounts(staff.req, now)
    await invite(staff.req, client.email, now)
    await open(client.email)
    expect(await clientOf(staff.req, user)).toBeUndefined()
  })
})

describe('staff', () => {
  test('only staff manage accounts', async () => {
    const { req, user, client } = await newFamily()
    const steps = [
      async () => invite(req, uniqueEmail(), now),
      () => makeStaff(req, user.id, now),
      () => removeStaff(req, staff.req.user.id),
      () => unlinkAccount(req, user.id, now),
      () => linkAccount(req, user.id, client.id, now),
      () => syncAccounts(req, now),
    ]
    for (const step of steps) await expect(step()).rejects.toMatchObject({ code: 'staff_only' })
  })

  test("a customer's short password does not become a staff one, and the last admin stays", async () => {
    await expect(removeStaff(staff.req, staff.req.user.id)).rejects.toMatchObject({ code: 'last_admin' })
    const person = await confirmed()
    await makeStaff(staff.req, person.user.id, now)
    expect(await sessionOf(person)).toBeNull()
    await expect(enter(person)).rejects.toMatchObject({ code: 'wrong_credentials' })

    const second = await sessionOf(await open(person.email))
    await Promise.allSettled([removeStaff(staff.req, person.user.id), removeStaff(second, staff.req.user.id)])
    expect(await rows("select count(*)::int as n from users where role = 'admin'")).toEqual([{ n: 1 }])
  })
})
