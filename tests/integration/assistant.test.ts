import { randomUUID } from 'node:crypto'

import { describe, expect, test } from 'vitest'

import { dayOf } from '@/domain/days'
import { staffRecoveryLink } from '@/features/accounts/use-cases/make-admin'
import { changeRole, makeStaff, removeStaff } from '@/features/accounts/use-cases/manage-accounts'
import { payInCredit } from '@/features/credit/use-cases/pay-in-credit'
import { receiveBag } from '@/features/intake/use-cases/receive-bag'
import { findLinkedValuation, findOwnValuation } from '@/features/offers/queries/own-valuations'
import { readOwed } from '@/features/payments/queries/read-owed'
import { chooseMethod, giveAccount } from '@/features/payments/use-cases/choose-payment'
import { markPaid, undoPayment } from '@/features/payments/use-cases/mark-paid'
import { returnTransfer } from '@/features/payments/use-cases/return-transfer'
import { readChores } from '@/features/today/queries/read-chores'
import { readQueues } from '@/features/today/queries/read-queues'
import { readSheet } from '@/features/valuations/queries/read-sheet'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'
import { deleteValuation } from '@/features/valuations/use-cases/delete-valuation'
import { settleVisit } from '@/features/valuations/use-cases/settle-visit'
import { takeStep } from '@/features/valuations/use-cases/take-step'

import { apiAs } from '../support/api'
import { ours } from '../support/collections'
import { readPdfText } from '../support/pdf'
import {
  clientForm,
  daysLater,
  IBAN,
  newAccount,
  newClient,
  newFamily,
  newStaff,
  now,
  openBag,
  owedBag,
  sentBag,
  staff,
  stored,
  storedOf,
} from '../support/records'
import { everythingStored, payload, req, rows } from '../support/shop'

const ACCOUNT = { iban: IBAN, accountHolder: 'Titular Plantada' }
const NIF = '12345678Z'
const OTHER_IBAN = 'ES7921000813610123456789'
const PLANTED = /ES91|Termina en|•• 1332|Plantada|12345678Z/
const BY_TRANSFER = { version: 1, method: 'transferencia', iban: IBAN }

async function transferBag(client, iban = IBAN) {
  const id = await owedBag(client)
  await giveAccount(staff, { id, ...ACCOUNT, iban })
  return id
}

const assistant = await newStaff({ firstName: 'Maite' })
const { client } = await newFamily({ nif: NIF })
const [owed, paid, sent] = [await transferBag(client), await transferBag(client), await sentBag(client)]
await markPaid(staff, { id: paid, ...BY_TRANSFER })
const [asAssistant, asAdmin] = [await apiAs(assistant.user), await apiAs(staff.req.user)]
const json = (body) => new Blob([JSON.stringify(body)], { type: 'application/json' })

describe('bank details and NIFs', () => {
  test('are in no collection, however deep or narrow she asks', async () => {
    const selected = 'select[iban]=true&select[accountHolder]=true&select[nif]=true&select[detail]=true'
    const holding = new Set()
    for (const { slug } of ours) {
      for (const path of [`/${slug}?depth=10&limit=0`, `/${slug}?limit=0&${selected}`]) {
        expect(await (await asAssistant(path)).text(), path).not.toMatch(PLANTED)
        if (PLANTED.test(await (await asAdmin(path)).text())) holding.add(slug)
      }
    }
    expect([...holding]).toEqual(
      expect.arrayContaining(['clients', 'valuations', 'valuation-events', 'payments', 'purchase-documents']),
    )
  })

  test.each([
    ['clients', 'iban'],
    ['clients', 'nif'],
    ['clients', 'accountHolder'],
    ['valuations', 'iban'],
    ['valuations', 'client.nif'],
    ['valuations', 'client__iban'],
    ['valuation-events', 'detail'],
    ['valuation-events', 'valuation.accountHolder'],
  ])('cannot be guessed at by filtering or sorting %s by %s', async (slug, path) => {
    for (const query of [
      `?where[${path}][like]=1`,
      `/count?where[or][0][${path}][like]=1`,
      `?sort=-${path}`,
    ]) {
      expect((await asAssistant(`/${slug}${query}`)).status, query).toBe(400)
      expect((await asAdmin(`/${slug}${query}`)).status, query).toBe(200)
    }
  })

  test('are not on a sheet, whose history still says who saved an account', async () => {
    for (const id of [owed, paid, sent]) {
      expect(JSON.stringify(await readSheet(assistant, id))).not.toMatch(PLANTED)
      expect(JSON.stringify(await readSheet(staff, id))).toMatch(PLANTED)
    }
    const { history } = await readSheet(assistant, owed)
    expect(history.find(({ kind }) => kind === 'giveAccount').who).toBe('Prueba')
    expect(history.find(({ kind }) => kind === 'send').detail).toContain('12,64')
  })

  test('are not on what she prints', async () => {
    for (const name of ['receipt', 'label']) {
      const [text] = await readPdfText(
        await (await asAssistant(`/valuations/${owed}/${name}.pdf`)).arrayBuffer(),
      )
      expect(text).toContain('Familia')
      expect(text).not.toMatch(PLANTED)
    }
  })

  test('are not among the lookalikes of an intake', async () => {
    const { name, phone, language } = client
    const found = await receiveBag(assistant, {
      uid: randomUUID(),
      receivedCount: 1,
      newClient: { name, phone, language },
    })
    expect(found.lookalikes.map(({ id }) => id)).toContain(client.id)
    expect(JSON.stringify(found)).not.toMatch(PLANTED)
  })

  test('are hers to see when they are her own', async () => {
    const id = await transferBag(await newClient({ account: assistant.user.id }))
    expect((await findOwnValuation(assistant.req, id)).payment.iban).toBe(IBAN)
  })
})

describe('at the counter', () => {
  const seen = { leftoverChoice: 'sin_decidir' }

  test('she records an answer and a hand-over under her name, and the money stays owed', async () => {
    const id = await sentBag(client)
    const leftovers = { way: 'handBack', count: 3, before: 0 }
    await settleVisit(assistant, { id, version: 1, seen, answer: 'accept', leftovers })
    expect(await stored(id)).toMatchObject({ status: 'aceptada', returnedCount: 3, paidOn: null, iban: IBAN })
    expect((await storedOf('valuation-events', id)).slice(-2)).toMatchObject([
      { kind: 'accept', who: 'Maite', user: assistant.user.id },
      { kind: 'handBack', who: 'Maite', user: assistant.user.id },
    ])
  })

  test('no step about money is hers, and its refusal tells nothing, even to a right guess', async () => {
    const before = await everythingStored()
    const payment = { method: 'efectivo', paidNow: false }
    for (const step of [
      () => chooseMethod(assistant, { id: owed, method: 'efectivo', seen: { paymentMethod: null } }),
      () => giveAccount(assistant, { id: owed, ...ACCOUNT }),
      () => markPaid(assistant, { id: owed, ...BY_TRANSFER }),
      () => payInCredit(assistant, { id: owed, version: 1 }),
      () => undoPayment(assistant, { id: paid }),
      () => returnTransfer(assistant, { id: paid }),
      () => takeStep(assistant, { id: owed, step: 'writeOff' }),
      () => deleteValuation(assistant, { id: owed }),
      () => settleVisit(assistant, { id: owed, version: 1, seen: { ...seen, paymentMethod: null }, payment }),
    ])
      await expect(step()).rejects.toThrow('Esto solo puede hacerlo una cuenta de administración')
    expect(await everythingStored()).toEqual(before)
  })

  test('she deletes a bag taken in by mistake, but not one whose offer she has withdrawn', async () => {
    const [mistake, offered] = [await openBag(client), await owedBag(client)]
    await deleteValuation(assistant, { id: mistake })
    await expect(stored(mistake)).rejects.toMatchObject({ status: 404 })
    await takeStep(assistant, { id: offered, step: 'correct' })
    await expect(deleteValuation(assistant, { id: offered })).rejects.toMatchObject({ code: 'admin_only' })
  })

  test('she can tell a family that its transfer came back', async () => {
    const iban = 'ES1099990001410000000002'
    const id = await transferBag(await newClient(), iban)
    await markPaid(staff, { id, ...BY_TRANSFER, iban })
    await returnTransfer(staff, { id })
    expect((await readSheet(assistant, id)).drafts.map(({ topic }) => topic)).toContain('returned')
  })

  test('she creates a client, without a NIF or an invitation', async () => {
    const { doc } = await (await asAssistant('/clients', json(clientForm({ nif: NIF, invite: true })))).json()
    expect(await rows('select nif from clients where id = $1', [doc.id])).toEqual([{ nif: null }])
    expect(await rows('select id from users where email = $1', [doc.email])).toEqual([])
  })

  test("repeating an intake corrects its client's phone at once, and not days later", async () => {
    const intake = { uid: randomUUID(), receivedCount: 1, notADuplicate: true }
    const withPhone = (phone) => ({ ...intake, newClient: { name: 'Nueva', phone, language: 'es' } })
    const { id } = await receiveBag(assistant, withPhone('611000001'))
    await receiveBag(assistant, withPhone('611000002'))
    await expect(receiveBag(daysLater(assistant, 2), withPhone('611000003'))).rejects.toMatchObject({
      code: 'saved_differently',
    })
    expect((await readSheet(assistant, id)).client.phone).toBe('611000002')
  })

  test('«Hoy» gives her no queue about money, and no chore that is not hers', async () => {
    const queues = async (actor) => (await readQueues(actor.req, dayOf(now))).map(({ queue }) => queue)
    expect(await queues(staff)).toEqual(expect.arrayContaining(['datos', 'pagar']))
    expect(await queues(assistant)).toEqual(['valorar', 'avisar', 'respuesta', 'devolver', 'vencidas'])
    expect((await readChores(assistant.req)).map(({ title }) => title)).toEqual([
      'Mensajes nuevos',
      'Reservas que acaban hoy',
    ])
  })
})

describe('the private link that she sends', () => {
  test('shows her nothing of the payment, and takes no account from her', async () => {
    const { linkToken: link } = await stored(owed)
    expect(JSON.stringify(await findLinkedValuation(assistant.req, link, now))).not.toMatch(PLANTED)
    await expect(
      giveAccount(
        { ...assistant, as: 'family', link },
        { id: owed, iban: OTHER_IBAN, accountHolder: 'Maite' },
      ),
    ).rejects.toMatchObject({ code: 'admin_only' })
  })

  test('used signed out to change the account, warns the family and whoever pays, and is not remembered', async () => {
    const id = await sentBag(client)
    const byLink = { req, now, as: 'family', link: (await stored(id)).linkToken }
    await answerOffer(byLink, { id, answer: 'accept', version: 1 })
    await giveAccount(byLink, { id, iban: OTHER_IBAN, accountHolder: 'Maite' })

    const { debts } = (await readOwed(staff.req)).transferencia
    expect(debts.find((debt) => debt.id === id).ibanFlag).toBe('changed')
    expect((await storedOf('mails', id)).map(({ kind }) => kind)).toContain('ibanChanged')
    expect((await payload.findByID({ collection: 'clients', id: client.id })).iban).toBe(IBAN)
  })
})

describe('roles', () => {
  const roleOf = async ({ id }) => (await payload.findByID({ collection: 'users', id })).role
  const owner = staff.req.user

  test('an admin gives and changes them, and an open session follows at once', async () => {
    const user = await newAccount()
    await makeStaff(staff.req, user.id, now, 'assistant')
    const call = await apiAs(user)
    expect((await call('/globals/bank')).status).toBe(403)
    await expect(makeStaff(staff.req, user.id, now, 'admin')).rejects.toMatchObject({ code: 'stale' })
    await changeRole(staff.req, user.id, 'admin')
    expect((await call('/globals/bank')).status).toBe(200)
    await removeStaff(staff.req, user.id)
    await expect(changeRole(staff.req, user.id, 'admin')).rejects.toMatchObject({ code: 'stale' })
  })

  test('the last admin stays one, whoever else is staff', async () => {
    for (const change of [
      () => changeRole(staff.req, owner.id, 'assistant'),
      () => removeStaff(staff.req, owner.id),
      () => staffRecoveryLink(req, { email: owner.email, role: 'assistant' }, now),
    ])
      await expect(change()).rejects.toMatchObject({ code: 'last_admin' })
    expect(await roleOf(owner)).toBe('admin')
  })

  test('of two admins who step down at once, one stays', async () => {
    const other = await newStaff({ role: 'admin' })
    await Promise.allSettled([
      changeRole(staff.req, owner.id, 'assistant'),
      changeRole(other.req, other.user.id, 'assistant'),
    ])
    expect([await roleOf(owner), await roleOf(other.user)].toSorted()).toEqual(['admin', 'assistant'])
  })
})
