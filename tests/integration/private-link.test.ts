import { expect, test } from 'vitest'

import { noteWhatsAppOpened, renewLink } from '@/features/notifications/use-cases/contact-family'
import { findLinkedValuation, findOwnValuation } from '@/features/offers/queries/own-valuations'
import { takePlainStep } from '@/features/offers/use-cases/take-plain-step'
import { giveAccount } from '@/features/payments/use-cases/choose-payment'
import { markPaid, undoPayment } from '@/features/payments/use-cases/mark-paid'
import { readSheet } from '@/features/valuations/queries/read-sheet'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'
import { editHeader } from '@/features/valuations/use-cases/edit-header'
import { saveNotes } from '@/features/valuations/use-cases/save-notes'
import { takeStep } from '@/features/valuations/use-cases/take-step'
import { explainOffer } from '@/features/valuing/use-cases/explain-offer'

import {
  CASH_SEEN,
  daysLater,
  IBAN,
  line,
  newClient,
  newFamily,
  now,
  openBag,
  owedBag,
  sentBag,
  staff,
  stored,
  storedOf,
} from '../support/records'
import { everythingStored, payload, req } from '../support/shop'

const holderOf = async (id) => ({ req, now, as: 'family', link: (await stored(id)).linkToken })
const open = (holder) => findLinkedValuation(req, holder.link, holder.now)
const accept = (holder, id) => answerOffer(holder, { id, answer: 'accept', version: 1 })
const NOT_FOUND = { code: 'not_found' }

test('a link shows a first name and a masked account, nothing of the shop’s, and reading it changes nothing', async () => {
  const client = await newClient({
    name: 'Nerea Zubizarreta',
    iban: IBAN,
    accountHolder: 'Jon Etxeberria',
    paymentMethod: 'transferencia',
  })
  const id = await sentBag(client)
  await saveNotes(staff, { id, notes: 'Nota interna' })
  const holder = await holderOf(id)
  await accept(holder, id)

  const before = await everythingStored()
  const shown = await open(holder)
  expect(await everythingStored()).toEqual(before)
  expect(shown).toMatchObject({ firstName: 'Nerea', valuation: { payment: { iban: 'ES•• •••• 1332' } } })
  expect(JSON.stringify(shown)).not.toMatch(
    /Zubizarreta|Etxeberria|21000418|example\.com|Nota interna|PA1|1999|4000/,
  )
  expect((await storedOf('valuation-events', id)).at(-1)).toMatchObject({
    kind: 'accept',
    channel: 'enlace',
    user: null,
  })
})

test('a link opens no other valuation of the same family, and none of staff’s steps', async () => {
  const client = await newClient()
  const [own, sibling] = [await owedBag(client), await sentBag(client)]
  const holder = await holderOf(own)
  await expect(accept(holder, sibling)).rejects.toMatchObject(NOT_FOUND)
  await expect(markPaid(holder, { id: own, ...CASH_SEEN })).rejects.toMatchObject({ code: 'staff_only' })
  await expect(renewLink(holder, { id: own })).rejects.toMatchObject({ code: 'staff_only' })
  for (const link of ['', '%', '\0', holder.link.slice(1), '0'.repeat(32)]) {
    expect(await open({ ...holder, link })).toBeUndefined()
    await expect(accept({ ...holder, link }, own)).rejects.toMatchObject(NOT_FOUND)
  }
})

test('an account given through the link holds for that valuation alone', async () => {
  const client = await newClient()
  const id = await owedBag(client)
  await giveAccount(await holderOf(id), { id, iban: IBAN, accountHolder: 'Titular de Prueba' })
  expect((await stored(id)).iban).toBe(IBAN)
  expect((await payload.findByID({ collection: 'clients', id: client.id })).iban).toBeNull()
})

test('revoking a link, or giving the bag to another client, ends it and makes a new one', async () => {
  const id = await openBag(await newClient())
  const { date } = await stored(id)
  const otherClient = async () =>
    editHeader(staff, { id, date, receivedCount: 5, client: (await newClient()).id })
  for (const revoke of [() => renewLink(staff, { id }), otherClient]) {
    const old = await holderOf(id)
    await revoke()
    expect(await open(old)).toBeUndefined()
    expect(await open(await holderOf(id))).toBeDefined()
  }
})

test('a link lasts until 60 days after closing, and for as long as anything is pending', async () => {
  const id = await owedBag(await newClient(), { receivedCount: 2 })
  const holder = await holderOf(id)
  await markPaid(daysLater(staff, 100), { id, ...CASH_SEEN })
  await saveNotes(daysLater(staff, 130), { id, notes: 'No alarga el plazo' })
  expect(await open(daysLater(holder, 159))).toBeDefined()
  expect(await open(daysLater(holder, 162))).toBeUndefined()
  await expect(accept(daysLater(holder, 162), id)).rejects.toMatchObject(NOT_FOUND)

  await undoPayment(staff, { id })
  expect(await open(daysLater(holder, 162))).toBeDefined()
})

test('the offer explains itself once it is sent, with counts that add up to the bag', async () => {
  const family = await newFamily()
  const lines = [line(), line({ code: 'BB2', price: 250, quantity: 2 }), line()]
  const id = await openBag(family.client, { receivedCount: 10, lines })
  const views = async () => [
    await findOwnValuation(family.req, id),
    (await open(await holderOf(id))).valuation,
  ]

  await explainOffer(staff, id, { refused: { stain: 7 }, message: 'Borrador' })
  for (const view of await views())
    expect(view).toMatchObject({ breakdown: null, offer: null, expectedOn: expect.any(String) })
  await expect(takeStep(staff, { id, step: 'send' })).rejects.toMatchObject({ code: 'too_many_refused' })

  await explainOffer(staff, id, { refused: { stain: 3, season: 2 }, message: 'Gracias' })
  await takeStep(staff, { id, step: 'send' })
  for (const { breakdown, offer } of await views()) {
    expect(offer.amountCents).toBe(1264 + 138)
    expect(breakdown).toEqual({
      accepted: [
        { label: 'Pantalón', quantity: 2, payoutCents: 1264 },
        { label: 'Body', quantity: 2, payoutCents: 138 },
      ],
      refused: [
        { reason: 'stain', count: 3 },
        { reason: 'season', count: 2 },
        { reason: 'other', count: 1 },
      ],
      message: 'Gracias',
    })
  }
  await expect(explainOffer(staff, id, { refused: {}, message: '' })).rejects.toMatchObject({
    code: 'locked',
  })
})

test.each([
  ['es', 'te ofrecemos 12,64'],
  ['eu', 'Gure eskaintza: 12,64'],
  ['en', 'can offer you 12,64'],
  ['fr', 'vous proposons 12,64'],
])('the WhatsApp draft is in the client’s language (%s) and carries the link', async (language, words) => {
  const id = await sentBag(await newClient({ name: 'A&B=#? Apellido', phone: '+34 612 34 56 78', language }))
  const { drafts, link } = await readSheet(staff, id)
  expect(drafts.map(({ topic }) => topic)).toEqual(['offer', 'answerReminder'])
  const { origin, pathname, searchParams } = new URL(drafts[0].href)
  expect(origin + pathname).toBe('https://wa.me/34612345678')
  for (const part of ['A&B=#?', words, link]) expect(searchParams.get('text')).toContain(part)
})

test('opening WhatsApp is recorded as just that, and only for what is true of the valuation', async () => {
  const id = await sentBag(await newClient({ email: null }))
  expect((await stored(id)).untold).toBe(true)
  await expect(noteWhatsAppOpened(staff, { id, topic: 'paid' })).rejects.toMatchObject({ code: 'stale' })
  await noteWhatsAppOpened(staff, { id, topic: 'offer' })
  expect((await stored(id)).untold).toBe(false)
  expect((await storedOf('valuation-events', id)).at(-1)).toMatchObject({
    kind: 'openWhatsApp',
    detail: 'Oferta',
  })
})

test('a plain form answers only its own offer, as it was shown, and once', async () => {
  const [id, anothers] = [await sentBag(await newClient()), await sentBag(await newClient())]
  const holder = await holderOf(id)
  const form = { step: 'accept', id: String(id), version: '1', method: 'efectivo' }
  const before = await everythingStored()
  for (const step of ['accept', 'reject', 'payment', 'leftovers']) {
    const foreign = { ...form, step, id: String(anothers), shelf: '3', choice: 'reciclar' }
    await expect(takePlainStep(holder, foreign)).rejects.toMatchObject(NOT_FOUND)
  }
  await expect(takePlainStep(holder, { ...form, version: '2' })).rejects.toMatchObject({
    code: 'stale_offer',
  })
  await expect(takePlainStep(holder, { ...form, method: 'vale' })).rejects.toMatchObject({
    code: 'no_credit',
  })
  expect(await everythingStored()).toEqual(before)

  await takePlainStep(holder, form)
  const accepted = await everythingStored()
  expect(await stored(id)).toMatchObject({ status: 'aceptada', paymentMethod: 'efectivo' })
  await takePlainStep(holder, form)
  expect(await everythingStored()).toEqual(accepted)

  await giveAccount(staff, { id, iban: IBAN, accountHolder: 'Ane' })
  const seen = JSON.stringify({ paymentMethod: 'efectivo' })
  for (const postedAgain of [form, { ...form, step: 'payment', seen }])
    await expect(takePlainStep(holder, postedAgain)).rejects.toMatchObject({ code: 'conflict' })
  expect(await stored(id)).toMatchObject({ paymentMethod: 'transferencia', iban: IBAN })
})
