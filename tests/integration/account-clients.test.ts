import { describe, expect, test } from 'vitest'

import { dayOf } from '@/domain/days'
import { clientOf } from '@/features/accounts/use-cases/link-client'
import { linkAccount, unlinkAccount } from '@/features/accounts/use-cases/manage-accounts'
import { syncAccounts } from '@/features/accounts/use-cases/sync-accounts'
import { updateProfile } from '@/features/accounts/use-cases/update-profile'
import { findByLink } from '@/features/valuations/queries/private-link'

import { confirmed, open, registered } from '../support/people'
import { clientForm, newAccount, newClient, newFamily, now, sentBag, staff, stored } from '../support/records'
import { complaintsOf, payload, requestOf, rows } from '../support/shop'

describe('linking an account to a client', () => {
  test('confirming with no such client creates one, marked incomplete', async () => {
    const { user, phone } = await confirmed()
    expect(await clientOf(staff.req, user)).toMatchObject({
      name: 'Ana Prueba',
      email: user.email,
      phone,
      incomplete: true,
    })
  })

  test('a client with the same phone is only suggested, and sync leaves it to staff', async () => {
    const client = await newClient({ phone: '+34 699 00 11 22' })
    const { user } = await confirmed({ phone: '699001122' })
    expect(await clientOf(staff.req, user)).toBeUndefined()
    expect(await syncAccounts(staff.req, now)).toMatchObject({
      created: 0,
      linked: 0,
      problems: [{ email: user.email }],
    })

    await linkAccount(staff.req, user.id, client.id, now)
    expect((await clientOf(staff.req, user)).id).toBe(client.id)
    await expect(linkAccount(staff.req, (await newAccount()).id, client.id, now)).rejects.toMatchObject({
      code: 'already_linked',
    })
  })

  test('sync makes a client for a confirmed account, none for an unconfirmed one, and never undoes an unlinking', async () => {
    await syncAccounts(staff.req, now)
    const [loose, family] = [await newAccount(), await newFamily()]
    await registered()
    await unlinkAccount(staff.req, family.user.id, now)
    expect(await syncAccounts(staff.req, now)).toMatchObject({
      created: 1,
      linked: 0,
      problems: [{ email: family.user.email }],
    })
    expect([Boolean(await clientOf(staff.req, loose)), await clientOf(staff.req, family.user)]).toEqual([
      true,
      undefined,
    ])
  })

  test('unlinking ends the private links that the account was sent, and the mail to it', async () => {
    const { user, client } = await newFamily()
    const { linkToken } = await stored(await sentBag(client))
    expect(await findByLink(staff.req, linkToken, dayOf(now))).toBeDefined()
    await unlinkAccount(staff.req, user.id, now)
    expect(await findByLink(staff.req, linkToken, dayOf(now))).toBeUndefined()
    expect(await payload.findByID({ collection: 'clients', id: client.id })).toMatchObject({
      account: null,
      email: null,
    })
  })

  test("unlinking forgets a phone that is the account's, and keeps another", async () => {
    const phoneLeft = async (staffsNumber) => {
      const { req: own, user } = await confirmed()
      await updateProfile(
        own,
        { firstName: 'A', lastName: 'B', phone: '699 11 00 11', email: user.email },
        now,
      )
      const { id } = await clientOf(staff.req, user)
      if (staffsNumber) await payload.update({ collection: 'clients', id, data: { phone: staffsNumber } })
      await unlinkAccount(staff.req, user.id, now)
      return (await payload.findByID({ collection: 'clients', id })).phone
    }
    expect([await phoneLeft(), await phoneLeft('944 00 00 01')]).toEqual([null, '944 00 00 01'])
  })

  test('a new client with an address already confirmed gets its account at once', async () => {
    const [user, { email }] = [await newAccount(), await registered()]
    expect([(await newClient({ email: user.email })).account, (await newClient({ email })).account]).toEqual([
      user.id,
      null,
    ])
  })

  test('«Invitar» on the client form invites, and needs an address', async () => {
    const create = async (fields) =>
      payload.create({
        collection: 'clients',
        data: clientForm(fields),
        overrideAccess: false,
        req: await requestOf(staff.req.user),
      })
    expect(await complaintsOf(create({ invite: true, email: '', noEmail: true }))).toEqual({
      invite: 'Para invitar hace falta un email',
    })
    const [quiet, invited] = [await create({}), await create({ invite: true })]
    expect(await rows('select 1 from mails where "to" = $1', [quiet.email])).toEqual([])
    const { user, choosesPassword } = await open(invited.email)
    expect([choosesPassword, (await clientOf(staff.req, user)).id]).toEqual([true, invited.id])
  })
})

test("a changed phone reaches the client, and neither an unchanged nor an emptied one undoes staff's", async () => {
  const { req: own } = await confirmed()
  const { email } = own.user
  const save = (phone) => updateProfile(own, { firstName: 'Otra', lastName: 'Más', phone, email }, now)
  const client = () => clientOf(staff.req, own.user)
  const { id, name } = await client()

  await save('699 88 77 00')
  expect(await client()).toMatchObject({
    name,
    phone: '699 88 77 00',
    search: expect.stringContaining('699887700'),
  })
  await payload.update({ collection: 'clients', id, data: { phone: '944 00 00 00' } })
  for (const phone of ['+34 699887700', '']) await save(phone)
  expect((await client()).phone).toBe('944 00 00 00')
})
