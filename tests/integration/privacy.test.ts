import { createHash, randomUUID } from 'node:crypto'
import { readdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'

import { describe, expect, test } from 'vitest'

import { addDays, addMonths, dayOf } from '@/domain/days'
import { updateProfile } from '@/features/accounts/use-cases/change-email'
import { invite } from '@/features/accounts/use-cases/invite'
import { clientOf } from '@/features/accounts/use-cases/link-client'
import {
  linkAccount,
  makeStaff,
  removeStaff,
  unlinkAccount,
} from '@/features/accounts/use-cases/manage-accounts'
import { requestRecovery } from '@/features/accounts/use-cases/register'
import { checkBooks, countFaults } from '@/features/books/check-books'
import { mergeClients } from '@/features/clients/merge-clients'
import { sendMessage } from '@/features/contact/send-message'
import { queueMail } from '@/features/mail/queue-mail'
import { readPurchases } from '@/features/payments/accountant/read-books'
import { confirmBatch } from '@/features/payments/use-cases/close-batch'
import { createBatch } from '@/features/payments/use-cases/create-batch'
import { ownDataResponse } from '@/features/privacy/download/data-response'
import {
  askForErasure,
  askForOwnErasure,
  withdrawErasure,
  withdrawOwnErasure,
} from '@/features/privacy/erasure/ask-for-erasure'
import { carryOutDueErasures } from '@/features/privacy/erasure/due-erasures'
import { expireOldData } from '@/features/privacy/expire-old-data'
import { downloadDocument } from '@/features/purchase-documents/download-document'
import { readChores } from '@/features/today/read-chores'
import { findLinkedValuation } from '@/features/valuations/family/queries'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'
import { giveAccount } from '@/features/valuations/use-cases/choose-payment'
import { renewLink } from '@/features/valuations/use-cases/contact-family'
import { createValuation } from '@/features/valuations/use-cases/create-valuation'
import { editHeader } from '@/features/valuations/use-cases/edit-header'
import { explainOffer } from '@/features/valuations/use-cases/explain-offer'
import { markPaid, undoPayment } from '@/features/valuations/use-cases/mark-paid'
import { saveNotes } from '@/features/valuations/use-cases/save-notes'
import { handOver } from '@/features/valuations/use-cases/settle-leftovers'
import { takeStep } from '@/features/valuations/use-cases/take-step'
import { inTransaction } from '@/platform/database/transaction'
import { runDueJobs } from '@/platform/runtime/jobs'
import { dataPath } from '@/platform/settings/environment'

import { caller, confirmed, enter, open, registered, sessionOf } from '../support/people'
import {
  CASH_SEEN,
  daysLater,
  draft,
  IBAN,
  line,
  newAccount,
  newClient,
  newFamily,
  now,
  openBag,
  owedBag,
  sentBag,
  staff,
  stored,
  storedOf,
  uniqueEmail,
} from '../support/records'
import { everythingStored, payload, req, requestOf, rows } from '../support/shop'
import { onServer } from '../support/storage'
import { tracesOf } from '../support/traces'

const today = dayOf(now)
const tomorrow = daysLater(staff, 1.1).now
const clientNow = ({ id }) => payload.findByID({ collection: 'clients', id })
const isErased = async (client) => Boolean((await clientNow(client)).erasedOn)
const onToday = async () =>
  (await readChores(staff.req)).find(({ title }) => title === 'Borrados de datos').chores
const handBack = (id) => handOver(staff, { id, way: 'handBack', count: 3, before: 0 })
const write = async (fields) => sendMessage(await caller(), { name: 'Visita', message: 'Hola', ...fields })
const download = async (as) => (await ownDataResponse(as, 'json')).json()

async function closedBag(client, by = staff) {
  const id = await owedBag(client, { receivedCount: 2 })
  await markPaid(by, { id, ...CASH_SEEN })
  return id
}

await payload.updateGlobal({ slug: 'shop', data: { legalName: 'Tienda de Prueba', taxId: 'A11111119' } })
await payload.updateGlobal({ slug: 'bank', data: { iban: 'ES1599990001410000000009' } })
await payload.updateGlobal({
  slug: 'mail-texts',
  data: { es: { offer: { subject: 'Oferta para {nombre}' } } },
})

describe('a family that has used every feature', async () => {
  const hashed = (address) => createHash('sha256').update(address).digest('base64url')
  const HERS = {
    firstName: 'Zuriñe',
    lastName: 'Quixano',
    firstEmail: 'kxq.uno@example.com',
    email: 'kxq.dos@example.com',
    pendingEmail: 'kxq.tres@example.com',
    duplicateEmail: 'kxq.cuatro@example.com',
    duplicateName: 'Wenceslaa Yzaguirre',
    duplicateCode: 'WEN.YZ',
    phone: '677 919 828',
    birthDate: '1987-11-23',
    address: 'Travesía del Ñandú 77',
    nif: 'Z1234567R',
    iban: 'ES6000491500051234567892',
    ibanEnding: 'Termina en 7892',
    holder: 'Xabat Olañeta',
    note: 'Vecina de la farmacia',
    explanation: 'Un beso para Maddalen',
    message: 'Mi hija cumple dos años',
  }
  const DETAILS = { ...HERS, firstKey: hashed(HERS.firstEmail), key: hashed(HERS.email) }
  const { firstName, lastName, phone, birthDate } = HERS

  const person = await confirmed({ firstName, lastName, phone, birthDate, email: HERS.firstEmail })
  const client = await clientOf(req, person.user)
  await write({ name: `${firstName} ${lastName}`, email: HERS.firstEmail, phone, message: HERS.message })
  await updateProfile(person.req, { firstName, lastName, phone, email: HERS.email }, now)
  const family = {
    req: await sessionOf(await open(HERS.email, { password: person.password })),
    now,
    as: 'family',
  }
  await write({ name: firstName, email: HERS.email })
  await payload.update({
    collection: 'clients',
    id: client.id,
    data: { address: HERS.address, nif: HERS.nif },
  })
  await payload.db.create({
    collection: 'payload-preferences',
    data: { key: 'nav', value: { firstName }, user: { relationTo: 'users', value: person.user.id } },
  })

  const duplicate = await newClient({
    name: HERS.duplicateName,
    email: HERS.duplicateEmail,
    code: HERS.duplicateCode,
  })
  const inCash = await closedBag(duplicate)
  await write({ name: HERS.duplicateName, email: HERS.duplicateEmail })
  await mergeClients(staff, { survivor: client.id, duplicate: duplicate.id })

  const byBank = await openBag(client, { lines: [line(), line()] })
  await explainOffer(staff, byBank, { refused: { stain: 1 }, message: HERS.explanation })
  await saveNotes(staff, { id: byBank, notes: HERS.note })
  await takeStep(staff, { id: byBank, step: 'send' })
  await answerOffer(family, { id: byBank, answer: 'accept', version: 1 })
  await giveAccount(family, { id: byBank, iban: HERS.iban, accountHolder: HERS.holder })
  await markPaid(staff, { id: byBank, version: 1, method: 'transferencia', iban: HERS.iban })
  await undoPayment(staff, { id: byBank })

  const other = await newFamily({ name: 'Otilia Barrenetxea', contact: 'Otilia', nif: '11111111H' })
  const others = await sentBag(other.client)
  await answerOffer(other, { id: others, answer: 'accept', version: 1 })
  await giveAccount(other, { id: others, iban: IBAN, accountHolder: 'Otilia Barrenetxea' })
  await saveNotes(staff, { id: others, notes: 'Nota sobre Otilia' })
  await write({ name: 'Otilia', email: other.user.email, phone })
  const transfers = [
    { id: byBank, version: 1, iban: HERS.iban },
    { id: others, version: 1, iban: IBAN },
  ]
  const batch = await createBatch(staff, { uid: randomUUID(), executeOn: today, transfers })
  await runDueJobs(payload)
  // As an earlier release named its files.
  const oldFile = (name, to) => writeFileSync(path.join(dataPath('mail'), name), `To: ${to}\r\n\r\nHola`)
  oldFile(`${today.replaceAll('-', '')}000000000-aaaaaa.eml`, HERS.firstEmail)
  oldFile(`${today.replaceAll('-', '')}000000000-bbbbbb.eml`, other.user.email)
  await updateProfile(family.req, { firstName, lastName, phone, email: HERS.pendingEmail }, now)
  await requestRecovery(await caller(), HERS.email, now)
  await rows(
    "update payload_jobs set error = to_jsonb('550 ' || $1) where id = (select max(id) from payload_jobs)",
    [HERS.email],
  )

  test('downloads all of it, but no price, code, percentage, note or anybody else', async () => {
    const data = await download(family.req)
    const text = JSON.stringify(data)
    expect(Object.keys(HERS).filter((name) => !text.includes(HERS[name]))).toEqual(['ibanEnding', 'note'])
    expect(text).not.toMatch(/19[.,]99|1999|39[.,]98|PA1|4000|Otilia|hash|salt|[0-9a-f]{32}/)
    expect(data['Tus valoraciones'][1]).toMatchObject({
      Importe: 12.64,
      Aceptadas: [{ Prenda: 'Pantalón', Cantidad: 2, Importe: 12.64 }],
      Historial: expect.arrayContaining([
        { Cuándo: now.toISOString(), Qué: 'Oferta aceptada', Canal: 'Web' },
      ]),
    })
    expect(data['Tus pagos'].map((payment) => payment['Documento de compra'].Número)).toEqual([
      'DC-000001',
      'DC-000002',
    ])
  })

  test('needs its password to ask for erasure, is told what it waits for, and can withdraw', async () => {
    await expect(askForOwnErasure(family.req, '', now)).rejects.toMatchObject({ code: 'no_password' })
    await expect(askForOwnErasure(family.req, 'otra', now)).rejects.toMatchObject({ code: 'wrong_password' })
    expect(await onToday()).toEqual([])

    const sessions = await rows('select id from users_sessions order by id')
    for (const time of [now, tomorrow])
      expect(await askForOwnErasure(family.req, person.password, time)).toBe('waiting')
    expect(await rows('select id from users_sessions order by id')).toEqual(sessions)
    expect(await clientNow(client)).toMatchObject({ erasureAskedOn: today, erasureAskedBy: 'family' })
    expect(await rows(`select "to" from mails where subject = 'Vamos a borrar tus datos'`)).toEqual([
      { to: HERS.email },
    ])
    expect(await onToday()).toMatchObject([
      { detail: expect.stringMatching(/^VAL-\d+-0002: falta el pago y quedan prendas por devolver$/) },
    ])

    await withdrawOwnErasure(family.req)
    expect(await onToday()).toEqual([])
    await askForOwnErasure(family.req, person.password, now)
  })

  test('is not erased until the day after its last valuation closes', async () => {
    await confirmBatch(staff, { id: batch, paidOn: today })
    await carryOutDueErasures(req, tomorrow)
    await handBack(byBank)
    await carryOutDueErasures(req, now)
    expect(await isErased(client)).toBe(false)
    expect(await onToday()).toMatchObject([{ detail: 'Se borra esta noche' }])
  })

  test('is then found in no table or file but its purchase documents, and nothing else has changed', async () => {
    const books = () =>
      Promise.all([
        rows(`select id, number, client_id, status, date, received_count, accepted_count, gross_cents, net_cents,
                payout_cents, paid_on, closed_on from valuations order by id`),
        rows('select id, client_id, date, amount_cents, payment_method, voided_at from payments order by id'),
        rows('select id, valuation_id, kind, at, channel from valuation_events order by id'),
        rows('select * from valuation_lines order by id'),
        rows('select * from bank_transfers order by id'),
        readPurchases(req, { from: today, to: today }).then((all) =>
          all.map((each) => ({ ...each, source: null })),
        ),
      ])
    const othersOwn = async () => [
      { ...(await download(other.req)), 'Sobre esta copia': null },
      await stored(others),
      await storedOf('valuation-events', others),
    ]
    const OTHERS = { name: 'Otilia', email: other.user.email, iban: IBAN }
    const [booksBefore, othersBefore, othersTraces] = [
      await books(),
      await othersOwn(),
      await tracesOf(OTHERS),
    ]
    const { linkToken } = await stored(byBank)
    const traces = await tracesOf(DETAILS)
    expect(new Set(Object.values(traces).flat())).toEqual(new Set(Object.keys(DETAILS)))
    expect(Object.keys(traces).sort()).toEqual([
      ...[
        'bank_batches',
        'clients',
        'mail/',
        'mails',
        'messages',
        'payload_jobs',
        'payload_preferences',
        'payments',
      ],
      ...['purchase_documents', 'rate_limits', 'sign_in_links', 'users', 'valuation_events', 'valuations'],
    ])

    await carryOutDueErasures(req, tomorrow)

    expect(await tracesOf({ ...DETAILS, linkToken })).toEqual({
      purchase_documents: ['firstName', 'lastName', 'duplicateName', 'address', 'nif'],
      // The other family typed her phone in a message of its own.
      messages: ['phone'],
      'mail/': ['phone'],
    })
    expect(await rows('select name from messages')).toEqual([{ name: 'Otilia' }])
    expect(await rows('select 1 from users_sessions where _parent_id = $1', [person.user.id])).toEqual([])
    expect(await books()).toEqual(booksBefore)
    expect(countFaults(await checkBooks(req))).toBe(0)
    expect(await clientNow(client)).toMatchObject({ name: 'Cliente borrado', code: client.code })
    expect(await othersOwn()).toEqual(othersBefore)
    expect(await tracesOf(OTHERS)).toEqual({ ...othersTraces, bank_batches: undefined })
    expect(readdirSync(dataPath('mail')).join()).toContain('bbbbbb')
    expect(await onToday()).toEqual([])
    await expect(enter({ ...person, email: HERS.email })).rejects.toMatchObject({ code: 'wrong_credentials' })
    expect(await findLinkedValuation(req, (await stored(byBank)).linkToken, now)).toBeUndefined()
  })

  test('cannot be edited, merged, linked or given a bag, nor its valuations changed', async () => {
    const [account, elsewhere] = [await newAccount(), await openBag(other.client)]
    const before = await everythingStored()
    for (const change of [
      () => payload.update({ collection: 'clients', id: client.id, data: { name: 'Otra' } }),
      () =>
        payload.update({
          collection: 'clients',
          id: client.id,
          data: { email: uniqueEmail(), invite: true },
        }),
      () => mergeClients(staff, { survivor: client.id, duplicate: other.client.id }),
      () => mergeClients(staff, { survivor: other.client.id, duplicate: client.id }),
      () => linkAccount(staff.req, account.id, client.id, now),
      () => openBag(client),
      () => editHeader(staff, { id: elsewhere, client: client.id, date: today, receivedCount: 5 }),
      () => undoPayment(staff, { id: inCash }),
      () => takeStep(staff, { id: byBank, step: 'reopen' }),
      () => saveNotes(staff, { id: byBank, notes: 'Era Zuriñe' }),
      () => renewLink(staff, { id: byBank }),
      () => withdrawErasure(staff.req, client.id),
    ])
      await expect(change(), String(change)).rejects.toThrow('Los datos de este cliente se han borrado')
    expect(await askForErasure(staff.req, { client: client.id }, now)).toBe('done')
    expect(await everythingStored()).toEqual(before)
  })

  test("has documents that only the accountant's export reads, for six years, and then stubs", async () => {
    const seen = await payload.find({
      collection: 'purchase-documents',
      overrideAccess: false,
      req: staff.req,
    })
    expect(seen.docs.map(({ seller }) => seller.name)).toEqual(['Otilia Barrenetxea'])
    const [{ id }] = await rows('select id from purchase_documents where number = 3')
    expect((await downloadDocument(staff.req, id)).status).toBe(404)

    const exported = async () =>
      (await readPurchases(req, { from: today, to: today })).map((each) => [
        each.documentNumber,
        each.nif,
        each.amountCents,
      ])
    const lastDay = addMonths(today, 72)
    await expireOldData(req, new Date(`${lastDay}T12:00Z`))
    expect(await exported()).toEqual([
      [1, null, 1264],
      [2, HERS.nif, 1264],
      [3, HERS.nif, 1264],
      [4, '11111111H', 1264],
    ])

    await expireOldData(req, new Date(`${addDays(lastDay, 1)}T12:00Z`))
    expect(await exported()).toEqual([
      [1, null, 1264],
      [2, null, 1264],
      [3, null, 1264],
      [4, '11111111H', 1264],
    ])
    expect(await tracesOf(DETAILS)).toEqual({})
    expect(countFaults(await checkBooks(req))).toBe(0)
  })
})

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

describe('expiry', () => {
  const DAY_MS = 86_400_000
  /** Whether it is still there at the last moment of its period, and at the first one after. */
  async function around(edge, isThere) {
    await expireOldData(req, new Date(edge))
    const before = await isThere()
    await expireOldData(req, new Date(edge + 1))
    return [before, await isThere()]
  }
  const timeOf = async (text, values) => (await rows(text, values))[0].at.getTime()
  const anyTrace = (detail) => async () => Object.keys(await tracesOf({ detail })).length > 0
  const anyRow = (text, values) => async () => (await rows(text, values)).length > 0

  test('a contact message lasts 12 months, to midnight in Madrid', async () => {
    const email = uniqueEmail()
    await write({ email })
    await rows("update messages set created_at = '2020-02-29T23:30Z' where email = $1", [email])
    expect(await around(Date.parse('2021-03-01T23:00Z') - 1, anyTrace(email))).toEqual([true, false])
  })

  test('sent mail lasts 90 days, and so does its file', async () => {
    const to = uniqueEmail()
    await rows('delete from payload_jobs')
    await queueMail(req, to, { subject: 'Prueba', paragraphs: [] })
    await runDueJobs(payload)
    expect(Object.keys(await tracesOf({ to }))).toEqual(['mails', 'mail/'])
    const sent = await timeOf('select created_at as at from mails where "to" = $1', [to])
    expect(await around(sent + 90 * DAY_MS, anyTrace(to))).toEqual([true, false])
  })

  test("an earlier release's file goes by the day in its name, and a file that is not ours stays", async () => {
    for (const name of ['20200101120000000-cccccc.eml', 'guardado.eml'])
      writeFileSync(path.join(dataPath('mail'), name), '')
    const isThere = () => readdirSync(dataPath('mail')).includes('20200101120000000-cccccc.eml')
    expect(await around(Date.parse('2020-03-31T22:00Z') - 1, isThere)).toEqual([true, false])
    expect(readdirSync(dataPath('mail'))).toContain('guardado.eml')
  })

  test('an unconfirmed account lasts 30 days, or as long as a link to it works', async () => {
    const [{ email }, invited, kept] = [await registered(), uniqueEmail(), await newAccount()]
    await invite(staff.req, invited, daysLater(staff, 20).now)
    const made = await timeOf('select updated_at as at from users where email = $1', [email])
    expect(await around(made + 30 * DAY_MS, anyTrace(email))).toEqual([true, false])
    const linkEnds = daysLater(staff, 34).now.getTime()
    expect(await around(linkEnds - 1, anyTrace(invited))).toEqual([true, false])
    expect(await anyTrace(kept.email)()).toBe(true)
  })

  test('sessions and counts of tries go when they end, and a finished job after 30 days', async () => {
    const { user } = await confirmed()
    const session = ['select expires_at as at from users_sessions where _parent_id = $1', [user.id]]
    const [{ last }] = await rows('select max(expire)::float8 as last from rate_limits')
    expect(await around(last - 1, anyRow('select 1 from rate_limits'))).toEqual([true, false])

    const job = ['select updated_at as at from payload_jobs where has_error']
    await rows('update payload_jobs set has_error = true where id = (select max(id) from payload_jobs)')
    expect(await around((await timeOf(...job)) + 30 * DAY_MS, anyRow(...job))).toEqual([true, false])
    expect(await around((await timeOf(...session)) - 1, anyRow(...session))).toEqual([true, false])
  })
})
