import { randomUUID } from 'node:crypto'

import { describe, expect, test } from 'vitest'

import { intakeSchema } from '@/domain/valuation/inputs'
import { mergeClients } from '@/features/clients/use-cases/merge-clients'
import { receiveBag } from '@/features/intake/use-cases/receive-bag'
import { findOwnValuation } from '@/features/offers/queries/own-valuations'
import { giveAccount } from '@/features/payments/use-cases/choose-payment'
import { markPaid } from '@/features/payments/use-cases/mark-paid'
import { listValuations } from '@/features/valuations/queries/list-valuations'
import { visitRequest } from '@/features/valuations/requests'
import { visitFrom } from '@/features/valuations/staff/visit/plan'
import { editHeader } from '@/features/valuations/use-cases/edit-header'
import { chooseLeftovers } from '@/features/valuations/use-cases/settle-leftovers'
import { settleVisit } from '@/features/valuations/use-cases/settle-visit'
import { addLine, deleteLine } from '@/features/valuing/use-cases/change-lines'
import { isNumberUsed } from '@/shop/counters'

import {
  CASH_SEEN,
  historyOf,
  IBAN,
  line,
  newClient,
  newFamily,
  openBag,
  owedBag,
  sentBag,
  staff,
  stored,
  storedOf,
} from '../support/records'
import { everythingStored, payload, req } from '../support/shop'

const clientById = (id) => payload.findByID({ collection: 'clients', id, disableErrors: true })

describe('intake', () => {
  const intake = (name, phone, fields = {}) =>
    intakeSchema.parse({
      uid: randomUUID(),
      receivedCount: '',
      newClient: { name, phone, language: 'eu' },
      ...fields,
    })

  test('makes one client and one uncounted bag from a name and a phone, however often it is sent', async () => {
    const request = intake('Oihana Prueba', '611 22 33 44')
    const [first, second] = await Promise.all([receiveBag(staff, request), receiveBag(staff, request)])
    expect(second).toEqual(first)
    const { docs } = await payload.find({ collection: 'clients', where: { search: { like: 'oihana' } } })
    expect(docs).toMatchObject([{ name: 'Oihana Prueba', language: 'eu', incomplete: true }])
    expect(await stored(first.id)).toMatchObject({ status: 'pendiente', client: docs[0].id })
  })

  test('a late retry does not undo a count that was corrected meanwhile', async () => {
    const request = intake('Garazi Tardía', '644 55 66 77', { receivedCount: '3' })
    const { id } = await receiveBag(staff, request)
    await editHeader(staff, { id, receivedCount: 30 })
    await expect(receiveBag(staff, request)).rejects.toMatchObject({ code: 'saved_differently' })
    expect(await stored(id)).toMatchObject({ receivedCount: 30 })
  })

  test('saves nothing for a likely duplicate until staff say that it is another family', async () => {
    const known = await newClient({ name: 'Begoña Muñoz Prueba', phone: '622 00 11 22' })
    const before = await everythingStored()
    for (const request of [
      intake('Otra Persona', '+34622001122'),
      intake('begona munoz', '633 00 00 00'),
      intake('Begoña Muñoz Prueba Larga', '633 00 00 00'),
    ])
      expect(await receiveBag(staff, request)).toMatchObject({ lookalikes: [{ id: known.id }] })
    expect(await everythingStored()).toEqual(before)

    expect(await receiveBag(staff, intake('Begoña', '633 00 00 01'))).toHaveProperty('id')
    expect(
      await receiveBag(staff, intake('Otra Persona', '622001122', { notADuplicate: true })),
    ).toHaveProperty('id')
  })
})

test('a late retry of a line does not bring it back after it was undone', async () => {
  const [id, typed] = [await openBag(await newClient()), line()]
  await addLine(staff, id, typed)
  await deleteLine(staff, id, typed.uid)
  await addLine(staff, id, typed)
  expect(await stored(id)).toMatchObject({ lineCount: 0, payoutCents: 0 })
})

describe('the counter sheet', () => {
  const visit = (id, fields = {}) => ({
    id,
    uid: `the-visit-about-bag-${id}`,
    version: 1,
    seen: { leftoverChoice: 'sin_decidir' },
    answer: 'accept',
    payment: { method: 'efectivo', paidNow: true },
    leftovers: { way: 'handBack', count: 3, before: 0 },
    ...fields,
  })

  test('closes a valuation in one step, and pays once when it is sent twice', async () => {
    const id = await sentBag(await newClient())
    await Promise.all([settleVisit(staff, visit(id)), settleVisit(staff, visit(id))])
    expect(await stored(id)).toMatchObject({ closed: true, returnedCount: 3 })
    expect(await storedOf('payments', id)).toMatchObject([{ amountCents: 1264, paymentMethod: 'efectivo' }])
    expect(await historyOf(id)).toEqual(['receive', 'send', 'accept', 'chooseMethod', 'pay', 'handBack'])
  })

  test('saves nothing when its last part is refused', async () => {
    const id = await sentBag(await newClient())
    const before = await everythingStored()
    const tooMany = visit(id, { leftovers: { way: 'handBack', count: 4, before: 0 } })
    await expect(settleVisit(staff, tooMany)).rejects.toMatchObject({ code: 'more_than_on_shelf' })
    expect(await everythingStored()).toEqual(before)
  })

  test('does not undo what the family has chosen since the sheet was loaded', async () => {
    const id = await owedBag(await newClient())
    await giveAccount(staff, { id, iban: 'ES6000491500051234567892', accountHolder: 'Titular' })
    await chooseLeftovers(staff, { id, choice: 'recoger', shelf: 3 })
    const seen = { paymentMethod: 'transferencia', iban: IBAN, leftoverChoice: 'reciclar' }
    const before = await everythingStored()
    for (const [code, part] of [
      [
        'conflict',
        { payment: { method: 'transferencia', iban: IBAN, accountHolder: 'Titular', paidNow: false } },
      ],
      [
        'conflict',
        { payment: { method: 'efectivo', paidNow: true }, seen: { ...seen, paymentMethod: 'efectivo' } },
      ],
      ['stale', { leftovers: { way: 'recycle', count: 3, before: 0 } }],
    ])
      await expect(settleVisit(staff, { id, version: 1, seen, ...part })).rejects.toMatchObject({ code })
    expect(await everythingStored()).toEqual(before)
  })

  test('takes a transfer whose IBAN will come later', async () => {
    const id = await sentBag(await newClient())
    const choices = {
      answer: 'accept',
      method: 'transferencia',
      iban: '',
      accountHolder: 'Titular',
      paid: 'later',
      leftovers: 'handBack',
    }
    const asked = { answer: true, payment: true, shelf: 3 }
    await settleVisit(staff, visitRequest.parse(visitFrom(await stored(id), choices, asked)))
    expect(await stored(id)).toMatchObject({ paymentMethod: 'transferencia', iban: null, returnedCount: 3 })
  })

  test('leaves a transfer to be paid, and recycles what the family leaves', async () => {
    const id = await sentBag(await newClient())
    const payment = { method: 'transferencia', iban: IBAN, accountHolder: 'Titular', paidNow: false }
    await settleVisit(staff, visit(id, { payment, leftovers: { way: 'recycle', count: 3, before: 0 } }))
    expect(await stored(id)).toMatchObject({ iban: IBAN, paidOn: null, recycledCount: 3, closed: false })
  })
})

describe('merging clients', () => {
  test('keeps the survivor’s values, fills its blanks and moves every valuation', async () => {
    const survivor = await newClient({
      name: 'Quien Queda',
      phone: '644 00 00 01',
      email: null,
      address: null,
    })
    const family = await newFamily({ address: 'Calle Heredada 2', iban: IBAN, accountHolder: 'Titular' })
    const duplicate = family.client
    const bags = [await openBag(duplicate), await sentBag(duplicate), await owedBag(duplicate)]
    await markPaid(staff, { id: bags[2], ...CASH_SEEN })
    const [paid, [payment]] = [await stored(bags[2]), await storedOf('payments', bags[2])]

    await mergeClients(staff, { survivor: survivor.id, duplicate: duplicate.id })

    const { code, name, phone } = survivor
    const { address, email, account } = duplicate
    expect(await clientById(survivor.id)).toMatchObject({
      code,
      name,
      phone,
      address,
      email,
      account,
      iban: IBAN,
    })
    expect(await clientById(duplicate.id)).toBeNull()
    expect(await stored(bags[2])).toEqual({ ...paid, client: survivor.id })
    expect(await storedOf('payments', bags[2])).toEqual([{ ...payment, client: survivor.id }])
    expect((await historyOf(bags[1])).at(-1)).toBe('merge')
    expect(await findOwnValuation(family.req, bags[1])).toBeDefined()
  })

  test('the old code still finds the client after a second merge, and is never given out again', async () => {
    const [first, second, third] = [await newClient(), await newClient(), await newClient()]
    const id = await openBag(first)
    await mergeClients(staff, { survivor: second.id, duplicate: first.id })
    await mergeClients(staff, { survivor: third.id, duplicate: second.id })

    const { docs } = await payload.find({ collection: 'clients', where: { search: { like: first.code } } })
    expect(docs).toMatchObject([{ id: third.id }])
    expect((await listValuations(staff.req, { search: first.code })).rows).toMatchObject([{ id }])
    expect(await isNumberUsed(req, 'clients', Number(first.code.slice(2)))).toBe(true)
  })

  test('is refused for two accounts, for one client and to a customer', async () => {
    const [one, other] = [await newFamily(), await newFamily()]
    const before = await everythingStored()
    const merge = (actor, { client }) =>
      mergeClients(actor, { survivor: one.client.id, duplicate: client.id })
    await expect(merge(staff, other)).rejects.toMatchObject({ code: 'two_accounts' })
    await expect(merge(staff, one)).rejects.toMatchObject({ code: 'same_client' })
    await expect(merge(one, other)).rejects.toMatchObject({ code: 'staff_only' })
    expect(await everythingStored()).toEqual(before)
  })
})
