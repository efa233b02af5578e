// One family's data from download to destruction. Each test goes on from where the last one left it.
import { readdirSync } from 'node:fs'

import { describe, expect, test } from 'vitest'

import { addDays, addMonths, dayOf, formatDay } from '@/domain/days'
import { linkAccount } from '@/features/accounts/use-cases/manage-accounts'
import { mergeClients } from '@/features/clients/use-cases/merge-clients'
import { renewLink } from '@/features/notifications/use-cases/contact-family'
import { findLinkedValuation } from '@/features/offers/queries/own-valuations'
import { readPurchases } from '@/features/payments/queries/read-purchases'
import { confirmBatch } from '@/features/payments/use-cases/close-batch'
import { undoPayment } from '@/features/payments/use-cases/mark-paid'
import {
  askForErasure,
  askForOwnErasure,
  withdrawErasure,
  withdrawOwnErasure,
} from '@/features/privacy/use-cases/ask-for-erasure'
import { carryOutDueErasures } from '@/features/privacy/use-cases/due-erasures'
import { expireOldData } from '@/features/privacy/use-cases/expire-old-data'
import { downloadDocument } from '@/features/purchase-documents/queries/download-document'
import { editHeader } from '@/features/valuations/use-cases/edit-header'
import { saveNotes } from '@/features/valuations/use-cases/save-notes'
import { handOver } from '@/features/valuations/use-cases/settle-leftovers'
import { takeStep } from '@/features/valuations/use-cases/take-step'
import { dataPath } from '@/platform/settings/environment'
import { checkBooks, countFaults } from '@/shop/check-books'

import { enter } from '../support/people'
import { clientNow, download, isErased, onToday, tomorrow } from '../support/personal-data'
import {
  daysLater,
  IBAN,
  newAccount,
  now,
  openBag,
  staff,
  stored,
  storedOf,
  uniqueEmail,
} from '../support/records'
import { everythingStored, payload, req, rows } from '../support/shop'
import { DETAILS, HERS, thoroughFamily } from '../support/thorough-family'
import { tracesOf } from '../support/traces'

const today = dayOf(now)
const handBack = (id) => handOver(staff, { id, way: 'handBack', count: 3, before: 0 })

describe('a family that has used every feature', async () => {
  const { person, family, client, inCash, byBank, other, others, batch } = await thoroughFamily()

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

  test('is not erased until its last valuation has closed and its transfer can no longer come back', async () => {
    await confirmBatch(staff, { id: batch, paidOn: today })
    await carryOutDueErasures(req, tomorrow)
    await handBack(byBank)
    await carryOutDueErasures(req, daysLater(staff, 14).now)
    expect(await isErased(client)).toBe(false)
    expect(await onToday()).toMatchObject([
      {
        detail: expect.stringContaining(
          `puede devolver la transferencia (hasta el ${formatDay(addDays(today, 14))})`,
        ),
      },
    ])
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

    await carryOutDueErasures(req, daysLater(staff, 15).now)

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
