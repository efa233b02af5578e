import { describe, expect, test } from 'vitest'

import { dayOf } from '@/domain/days'
import { invite } from '@/features/accounts/use-cases/invite'
import { makeStaff, removeStaff, unlinkAccount } from '@/features/accounts/use-cases/manage-accounts'
import { mergeClients } from '@/features/clients/use-cases/merge-clients'
import { markPaid, undoPayment } from '@/features/payments/use-cases/mark-paid'
import { ownDataResponse } from '@/features/privacy/endpoints'
import {
  askForErasure,
  askForOwnErasure,
  withdrawErasure,
} from '@/features/privacy/use-cases/ask-for-erasure'
import { carryOutDueErasures } from '@/features/privacy/use-cases/due-erasures'
import { createValuation } from '@/features/valuing/use-cases/create-valuation'
import { inTransaction } from '@/platform/database/transaction'

import { clientNow, closedBag, download, isErased, onToday, tomorrow, write } from '../support/personal-data'
import {
  CASH_SEEN,
  draft,
  newAccount,
  newClient,
  newFamily,
  now,
  openBag,
  owedBag,
  staff,
  uniqueEmail,
} from '../support/records'
import { payload, req, requestOf, rows } from '../support/shop'
import { identifyShop } from '../support/shop-details'
import { onServer } from '../support/storage'
import { tracesOf } from '../support/traces'

const today = dayOf(now)

await identifyShop()

describe('erasure', () => {
  test('is at once when nothing is open, and takes an invitation that was never accepted', async () => {
    const client = await newClient({ code: '00000000T' })
    await invite(staff.req, client.email, now)
    expect(await askForErasure(staff.req, { client: client.id }, now)).toBe('done')
    expect(await tracesOf({ email: client.email, code: client.code })).toEqual({})
  })

  test("spares the person whose address was typed on the client's record by mistake", async () => {
    const owner = await newFamily({ email: uniqueEmail() })
    await write({ email: owner.user.email, message: 'Un mensaje ajeno' })
    const mistaken = await newFamily({ email: owner.user.email })
    expect(JSON.stringify(await download(mistaken.req))).not.toContain('ajeno')
    expect(await askForOwnErasure(mistaken.req, '', now)).toBe('done')
    expect(JSON.stringify(await download(owner.req))).toContain('ajeno')
  })

  test("spares a stranger's messages after staff correct the address that they mistyped", async () => {
    const stranger = uniqueEmail()
    await write({ email: stranger, message: 'Un mensaje ajeno' })
    const mistaken = await newFamily({ email: stranger })
    await payload.update({ collection: 'clients', id: mistaken.client.id, data: { email: uniqueEmail() } })
    expect(JSON.stringify(await download(mistaken.req))).not.toContain('ajeno')
    expect(await askForOwnErasure(mistaken.req, '', now)).toBe('done')
    expect(await rows('select from messages where email = $1', [stranger])).toHaveLength(1)
  })

  test("of an invitation that nobody took up leaves the client's messages and mail", async () => {
    const client = await newClient()
    await owedBag(client)
    await write({ email: client.email, message: 'Sigo siendo clienta' })
    const kept = () =>
      rows(
        'select id from messages where email = $1 union all select id from mails where client_id = $2 and account_id is null order by 1',
        [client.email, client.id],
      )
    const before = await kept()
    await invite(staff.req, client.email, now)
    const [account] = await rows('select id from users where email = $1', [client.email])
    expect(await askForErasure(staff.req, { account: account.id }, now)).toBe('done')
    expect(before.length).toBeGreaterThan(1)
    expect(await kept()).toEqual(before)
  })

  test('of an account without a client touches no client, and staff cannot erase one that way', async () => {
    const [lone, family] = [await newAccount(), await newFamily()]
    const clients = await rows('select * from clients order by id')
    expect(await askForErasure(staff.req, { account: lone.id }, now)).toBe('done')
    expect(await tracesOf({ email: lone.email })).toEqual({})
    await expect(askForErasure(staff.req, { account: family.user.id }, now)).rejects.toMatchObject({
      code: 'has_client',
    })
    expect(await rows('select * from clients order by id')).toEqual(clients)
  })

  test('waits for as long as an account is staff, and then takes its name off what it signed', async () => {
    const user = await newAccount({ firstName: 'Eustakia' })
    const client = await newClient({ account: user.id })
    const id = await owedBag(client, { receivedCount: 2 })
    await askForErasure(staff.req, { client: client.id }, now)
    await makeStaff(staff.req, user.id, now)
    const colleague = { ...staff, req: await requestOf({ ...user, role: 'admin' }) }
    await markPaid(colleague, { id, ...CASH_SEEN })
    await closedBag(await newClient(), colleague)
    await write({ email: uniqueEmail() })

    await expect(askForOwnErasure(colleague.req, '', now)).rejects.toMatchObject({ code: 'staff_account' })
    await carryOutDueErasures(req, tomorrow)
    expect(await onToday()).toMatchObject([{ detail: 'Su cuenta es del personal' }])
    await removeStaff(staff.req, user.id)
    await carryOutDueErasures(req, tomorrow)
    expect(await tracesOf({ name: 'Eustakia', email: user.email })).toEqual({})
  })

  test('that is waiting follows a merge, and ends when the account that asked is unlinked', async () => {
    const [family, survivor] = [await newFamily(), await newClient()]
    await openBag(family.client)
    await askForOwnErasure(family.req, '', now)
    await mergeClients(staff, { survivor: survivor.id, duplicate: family.client.id })
    expect((await clientNow(survivor)).erasureAskedOn).toBe(today)
    await unlinkAccount(staff.req, family.user.id, now)
    expect((await clientNow(survivor)).erasureAskedOn).toBeNull()
  })

  test("is nobody's to ask for or withdraw but the family's and staff's", async () => {
    const [stranger, { id }] = [await newFamily(), await newClient()]
    for (const [as, code] of [
      [req, 'signed_out'],
      [stranger.req, 'staff_only'],
    ]) {
      await expect(askForErasure(as, { client: id }, now)).rejects.toMatchObject({ code })
      await expect(withdrawErasure(as, id)).rejects.toMatchObject({ code })
    }
    await expect(askForOwnErasure(req, '', now)).rejects.toMatchObject({ code: 'signed_out' })
    expect((await ownDataResponse(req, 'json')).status).toBe(401)
  })

  describe.skipIf(!onServer).each([
    ['a new bag', (as, client) => createValuation(as, draft(client))],
    ['an undone payment', (as, _, id) => undoPayment(as, { id })],
  ])('and %s at the same moment', (_, change) => {
    const isWaiting = async () =>
      (
        await rows(
          "select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'",
        )
      ).length

    /** Commits `first` only once `second` is waiting for one of its locks. */
    async function overlap(first, second) {
      const { outcome } = await inTransaction(staff.req, async (inner) => {
        await first({ ...staff, req: inner })
        const started = second(staff).catch(({ code }) => code)
        await expect.poll(isWaiting, { timeout: 20_000 }).toBe(1)
        return { outcome: started }
      })
      return outcome
    }

    test('either waits for it or refuses it', async () => {
      const client = await newClient()
      const erase = (as) => askForErasure(as.req, { client: client.id }, now)
      const late = await newClient()
      const [id, lateId] = [await closedBag(client), await closedBag(late)]
      expect(await overlap((as) => change(as, client, id), erase)).toBe('waiting')
      expect(
        await overlap(
          (as) => askForErasure(as.req, { client: late.id }, now),
          (as) => change(as, late, lateId),
        ),
      ).toMatch(/^erased/)
      expect([await isErased(client), await isErased(late)]).toEqual([false, true])
    })
  })
})
