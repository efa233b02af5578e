import { describe, expect, test } from 'vitest'

import { accountChores } from '@/features/accounts/queries/account-chores'
import { cancelOwnEmailChange, proposeEmail } from '@/features/accounts/use-cases/change-email'
import { invite, inviteAgain } from '@/features/accounts/use-cases/invite'
import { clientOf, likelyAccounts } from '@/features/accounts/use-cases/link-client'
import { pendingEmailOf } from '@/features/accounts/use-cases/links'
import { linkAccount, makeStaff, unlinkAccount } from '@/features/accounts/use-cases/manage-accounts'
import { requestRecovery } from '@/features/accounts/use-cases/register'
import { reviewName } from '@/features/accounts/use-cases/review-name'
import { changePassword, setPassword } from '@/features/accounts/use-cases/set-password'
import { updateProfile } from '@/features/accounts/use-cases/update-profile'
import { saveOwnNif } from '@/features/purchase-documents/use-cases/complete-seller'

import { codeOf } from '../support/debts'
import { caller, confirmed, enter, open, registered, sessionOf } from '../support/people'
import { newClient, newFamily, now, staff, uniqueEmail } from '../support/records'
import { payload, rows } from '../support/shop'

const accountNow = ({ id }) => payload.findByID({ collection: 'users', id })
const editClient = ({ id }, data) => payload.update({ collection: 'clients', id, data })
const pendingOf = ({ user }) => pendingEmailOf(staff.req, user.id, now)
const accountsAt = (email) => rows('select id from users where email = $1', [email])
const choreOf = async ({ id }) =>
  (await accountChores(staff.req)).chores.find(({ key }) => key === String(id))

describe('an edit of their own details', () => {
  test('leaves alone what it does not name, and refuses only a true conflict, saving nothing', async () => {
    const { req, user } = await confirmed()
    const seen = { firstName: 'Ana', lastName: 'Prueba', phone: user.phone }
    await updateProfile(req, { lastName: 'Otra', seen }, now)
    await updateProfile(req, { phone: '', seen }, now)
    await updateProfile(req, { lastName: 'Otra', seen }, now)
    await expect(updateProfile(req, { firstName: 'Ane', lastName: 'Más', seen }, now)).rejects.toMatchObject({
      code: 'conflict',
      field: 'lastName',
      message: expect.stringMatching(/«Otra».*«Más»/),
    })
    expect(await accountNow(user)).toMatchObject({ firstName: 'Ana', lastName: 'Otra', phone: null })

    await updateProfile(req, { lastName: 'Más' }, now)
    expect((await accountNow(user)).lastName).toBe('Más')
  })

  test('does not replace unseen a NIF that staff have noted', async () => {
    const { req, client } = await newFamily({ nif: '11111111H' })
    const save = (edit) => codeOf(saveOwnNif(req, { id: client.id, seen: { nif: '' }, ...edit }))
    expect([await save({}), await save({ nif: '22222222J' })]).toEqual(['done', 'conflict'])
    expect((await clientOf(staff.req, req.user)).nif).toBe('11111111H')
  })
})

describe('a client whose address staff have changed', () => {
  test.each([
    ['from its sheet', (user, email) => proposeEmail(staff.req, { id: user.id, email }, now)],
    ['by an invitation', (_, email) => invite(staff.req, email, now)],
  ])('is asked %s to move its one account there', async (_, ask) => {
    const person = await confirmed()
    const client = await editClient(await clientOf(staff.req, person.user), { email: uniqueEmail() })
    await ask(person.user, client.email)
    expect(await accountsAt(client.email)).toEqual([])

    await expect(open(client.email)).rejects.toMatchObject({ code: 'wrong_password' })
    await open(client.email, { password: person.password })
    expect(await accountsAt(client.email)).toEqual([{ id: person.user.id }])
    expect((await clientOf(staff.req, person.user)).id).toBe(client.id)
  })

  test('screens that are out of date move, invite and unlink nobody', async () => {
    const { user, client } = await newFamily()
    const other = { id: user.id, email: uniqueEmail() }
    expect([
      await codeOf(proposeEmail(staff.req, other, now)),
      await codeOf(inviteAgain(staff.req, other, now)),
      await codeOf(unlinkAccount(staff.req, user.id, now, client.id + 1)),
      await codeOf(linkAccount(staff.req, user.id, client.id, now)),
    ]).toEqual(['stale', 'stale', 'stale', 'done'])
    expect(await rows('select 1 from mails where "to" = $1', [other.email])).toEqual([])
    expect((await clientOf(staff.req, user)).id).toBe(client.id)
  })
})

describe('a pending change of address', () => {
  async function moving() {
    const person = { ...(await confirmed()), next: uniqueEmail() }
    await updateProfile(person.req, { email: person.next }, now)
    return person
  }

  test('can be cancelled, twice too, but not in place of another or once confirmed', async () => {
    const person = await moving()
    const cancel = (email) => codeOf(cancelOwnEmailChange(person.req, email, now))
    expect(await cancel(uniqueEmail())).toBe('other_email_change')
    expect([await cancel(person.next), await cancel(person.next)]).toEqual(['done', 'done'])
    await expect(open(person.next, person)).rejects.toMatchObject({ code: 'bad_link' })

    await updateProfile(person.req, { email: person.next }, now)
    await open(person.next, person)
    expect(await cancel(person.next)).toBe('email_already_changed')
  })

  test.each([
    [
      'a new password',
      ({ req, password }) => changePassword(req, { current: password, password: 'ocho-letras' }),
    ],
    [
      'a recovery',
      async ({ email }) => {
        await requestRecovery(await caller(), email, now)
        return setPassword(await sessionOf(await open(email)), 'ocho-letras', new Date())
      },
    ],
    ['becoming staff', ({ user }) => makeStaff(staff.req, user.id, now)],
  ])('is named by %s, which cancels it', async (_, step) => {
    const person = await moving()
    expect((await step(person)).cancelledEmail).toBe(person.next)
    expect(await pendingOf(person)).toBeUndefined()
  })
})

describe('what waits for staff', () => {
  test.each([
    ['the confirmation', '688 00 00 01', async () => undefined],
    ['a recovery link', '688 00 00 02', async (email) => requestRecovery(await caller(), email, now)],
    ['an invitation', '688 00 00 03', (email) => invite(staff.req, email, now)],
  ])(
    'a phone owned up to on opening %s is kept and suggested, but not the password',
    async (_, phone, send) => {
      const client = await newClient({ name: 'Del Mostrador', phone: `+34 ${phone}`, email: null })
      const person = await registered({ phone })
      await send(person.email)
      const { user, choosesPassword } = await open(person.email, { ownsPhone: true })
      expect([user.phone, user.birthDate, choosesPassword]).toEqual([phone, person.birthDate, true])
      await expect(enter(person)).rejects.toMatchObject({ code: 'wrong_credentials' })

      expect(await likelyAccounts(staff.req, client)).toMatchObject([{ id: user.id }])
      expect(await choreOf(user)).toMatchObject({ detail: 'Por vincular: puede ser Del Mostrador' })
      await linkAccount(staff.req, user.id, client.id, now)
      expect(await choreOf(user)).toBeUndefined()
    },
  )

  test("a phone is not kept when disowned, nor over the shop's own record", async () => {
    const client = await newClient({ phone: null })
    const [disowned, known] = [await registered(), await registered({ email: client.email })]
    const users = [(await open(disowned.email)).user, (await open(known.email, { ownsPhone: true })).user]
    for (const user of users)
      expect([user.phone, (await clientOf(staff.req, user)).phone]).toEqual([null, null])
  })

  test('a new name, until they take it or leave it; and only the one that they saw', async () => {
    const { req, user } = await confirmed()
    const { id } = await clientOf(staff.req, user)
    const review = (name, seenName, adopt) =>
      codeOf(reviewName(staff.req, { account: user.id, client: id, name, seenName, adopt }))
    const standing = async () => [(await clientOf(staff.req, user)).name, (await choreOf(user))?.detail]

    await updateProfile(req, { lastName: 'Nueva' }, now)
    await updateProfile(req, { phone: '677 00 00 01' }, now)
    expect(await standing()).toEqual(['Ana Prueba', 'Nombre nuevo: Ana Nueva'])
    expect(await review('Ana Vieja', 'Ana Prueba', true)).toBe('stale')
    expect(await review('Ana Nueva', 'Ana de Ayer', true)).toBe('stale')
    await review('Ana Nueva', 'Ana Prueba', true)
    expect(await standing()).toEqual(['Ana Nueva', undefined])

    await updateProfile(req, { firstName: 'Anita' }, now)
    await review('Anita Nueva', 'Ana Nueva', false)
    expect(await standing()).toEqual(['Ana Nueva', undefined])
  })
})
