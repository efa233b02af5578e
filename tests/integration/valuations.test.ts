import { describe, expect, test } from 'vitest'

import { parseEuros, parseFraction } from '@/domain/money'
import { listOwnValuations } from '@/features/offers/queries/own-valuations'
import { giveAccount } from '@/features/payments/use-cases/choose-payment'
import { markPaid, undoPayment } from '@/features/payments/use-cases/mark-paid'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'
import { deleteValuation } from '@/features/valuations/use-cases/delete-valuation'
import { editHeader } from '@/features/valuations/use-cases/edit-header'
import { takeStep } from '@/features/valuations/use-cases/take-step'
import { addLine, deleteLine, editLine } from '@/features/valuing/use-cases/change-lines'
import { createValuation } from '@/features/valuing/use-cases/create-valuation'
import { saveMessage } from '@/features/valuing/use-cases/explain-offer'

import { readRows } from '../support/csv'
import {
  CASH_SEEN,
  daysLater,
  draft,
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
import { everythingStored, payload, rows } from '../support/shop'

const client = await newClient()

describe('hooks, whoever writes', () => {
  test('every row of money.csv is stored to the cent, whatever amounts the write brings', async () => {
    const valuation = await openBag(client)
    let total = 0
    for (const row of readRows('money.csv')) {
      const given = {
        priceCents: parseEuros(row.pvp),
        quantity: Number(row.cantidad),
        costBp: parseFraction(row.porcentaje_coste),
      }
      const data = { ...line(), ...given, valuation, label: 'x', grossCents: 1, netCents: 1, payoutCents: 1 }
      const { grossCents, netCents, payoutCents } = await payload.create({
        collection: 'valuation-lines',
        data,
      })
      expect([grossCents, netCents, payoutCents]).toEqual(
        [row.total_con_iva, row.total_sin_iva, row.pago_linea].map(parseEuros),
      )
      total += parseEuros(row.pago_linea)
    }
    expect(await stored(valuation)).toMatchObject({ lineCount: 15, payoutCents: total })
  })

  test('a write cannot set totals, number or factor', async () => {
    const id = await openBag(client, { lines: [line()] })
    const { number } = await stored(id)
    await payload.update({
      collection: 'valuations',
      id,
      data: { payoutCents: 99_999, number: 9999, netFactorBp: 1 },
    })
    expect(await stored(id)).toMatchObject({ payoutCents: 632, number, netFactorBp: 7900 })
  })

  test('an imported valuation keeps its number and amounts, and the counter skips it', async () => {
    const { number } = await stored(await openBag(client))
    const given = {
      number: number + 1,
      status: 'aceptada',
      receivedCount: 31,
      acceptedCount: 31,
      payoutCents: 38_252,
    }
    const { id } = await payload.create({
      collection: 'valuations',
      data: { ...given, imported: true, client: client.id, date: '2025-12-01' },
    })
    await giveAccount(staff, { id, iban: IBAN, accountHolder: 'Titular' })
    await markPaid(staff, { id, version: 0, method: 'transferencia', iban: IBAN })

    expect(await stored(id)).toMatchObject({ ...given, closed: true })
    expect(await storedOf('payments', id)).toMatchObject([{ amountCents: 38_252 }])
    expect((await stored(await openBag(client))).number).toBe(number + 2)
  })

  test('the database itself refuses a wrong amount and a second live payment', async () => {
    const id = await owedBag(client)
    await markPaid(staff, { id, ...CASH_SEEN })
    await expect(
      rows('update valuation_lines set payout_cents = payout_cents + 1 where valuation_id = $1', [id]),
    ).rejects.toThrow('valuation_lines_amounts')
    const again =
      "insert into payments (valuation_id, client_id, date, marked_by) values ($1, $2, '2026-01-01', 'x')"
    await expect(rows(again, [id, client.id])).rejects.toThrow('payments_one_live_per_valuation')
  })
})

describe('creating', () => {
  test.each([
    [{ intent: 'receive', receivedCount: 0 }, 'pendiente'],
    [{}, 'pendiente_valorar'],
    [{ lines: [line()] }, 'en_valoracion'],
    [{ lines: [line()], intent: 'send' }, 'valorada_pendiente_aceptacion'],
  ])('%j is %s', async (fields, status) => {
    expect((await stored(await openBag(client, fields))).status).toBe(status)
  })

  test('a retry gives the same valuation, and says so if the form has changed since', async () => {
    const input = draft(client, { lines: [line()], intent: 'send' })
    const first = await createValuation(staff, input)
    expect(await createValuation(staff, input)).toEqual(first)
    await expect(createValuation(staff, { ...input, lines: [...input.lines, line()] })).rejects.toThrow(
      `ya se guardó con el número ${first.number}`,
    )
  })

  test('a retry after a lost answer adds what has been typed since, and removes nothing', async () => {
    const input = draft(client, { lines: [line()] })
    const { id } = await createValuation(staff, input)
    await createValuation(staff, { ...input, receivedCount: 9, lines: [...input.lines, line()] })
    expect(await stored(id)).toMatchObject({ receivedCount: 9, lineCount: 2, payoutCents: 1264 })
    await expect(createValuation(staff, input)).rejects.toMatchObject({ code: 'saved_differently' })
  })

  test.each([
    ['count', (id) => editHeader(staff, { id, receivedCount: 30 }), { receivedCount: 30 }],
    ['message', (id) => saveMessage(staff, { id, message: 'Gracias' }), { message: 'Gracias' }],
  ])('a late retry does not undo the %s that was saved meanwhile', async (_, edit, kept) => {
    const input = draft(client, { lines: [line()], explanation: { refused: {}, message: '' } })
    const { id } = await createValuation(staff, input)
    await edit(id)
    await expect(createValuation(staff, input)).rejects.toMatchObject({ code: 'saved_differently' })
    expect(await stored(id)).toMatchObject(kept)
  })

  test.each([
    ['a code that is gone', { lines: [line(), line({ code: 'ZZ9' })] }, 'unknown_code'],
    ['an offer that cannot be sent', { lines: [line({ quantity: 6 })], intent: 'send' }, 'more_than_in_shop'],
    ['a client that is gone', { client: 999_999 }, 'unknown_client'],
  ])('%s leaves nothing behind, not even a spent number', async (_, fields, code) => {
    const before = await everythingStored()
    await expect(openBag(client, fields)).rejects.toMatchObject({ code })
    expect(await everythingStored()).toEqual(before)
  })
})

describe('lines', () => {
  test('a retried line is saved once', async () => {
    const [id, typed] = [await openBag(client), line()]
    await addLine(staff, id, typed)
    await addLine(staff, id, typed)
    expect(await stored(id)).toMatchObject({ lineCount: 1, payoutCents: 632, status: 'en_valoracion' })
    await deleteLine(staff, id, typed.uid)
    await deleteLine(staff, id, typed.uid)
    expect(await stored(id)).toMatchObject({ lineCount: 0, payoutCents: 0, status: 'pendiente_valorar' })
    expect(await historyOf(id)).toEqual(['receive', 'addLine', 'deleteLine'])
  })

  test('changing or deleting a code, or the factor, reprices nothing', async () => {
    const code = await payload.create({
      collection: 'codes',
      data: { code: 'AB3', label: 'Abrigo', costBp: 4000 },
    })
    const typed = line({ code: 'AB3' })
    const id = await openBag(client, { lines: [typed] })
    await payload.update({ collection: 'codes', id: code.id, data: { costBp: 9000 } })
    await payload.delete({ collection: 'codes', id: code.id })
    await payload.updateGlobal({ slug: 'settings', data: { netFactorBp: 5000 } })

    await editLine(staff, id, { ...typed, quantity: 3 })
    expect(await stored(id)).toMatchObject({ netCents: 4738, payoutCents: 1895 })
    expect((await stored(await openBag(client, { lines: [line()] }))).netCents).toBe(1000)
    await payload.updateGlobal({ slug: 'settings', data: { netFactorBp: 7900 } })
  })
})

describe('after the offer', () => {
  test('history says who answered and how', async () => {
    const family = await newFamily()
    const [byFamily, byStaff] = [await sentBag(family.client), await sentBag(family.client)]
    await answerOffer(family, { id: byFamily, answer: 'accept', version: 1, channel: 'telefono' })
    await expect(answerOffer(staff, { id: byStaff, answer: 'reject', version: 1 })).rejects.toMatchObject({
      code: 'no_channel',
    })
    await answerOffer(staff, { id: byStaff, answer: 'reject', version: 1, channel: 'whatsapp' })

    expect((await storedOf('valuation-events', byFamily)).at(-1)).toMatchObject({
      kind: 'accept',
      channel: 'web',
      who: family.user.email,
    })
    expect((await storedOf('valuation-events', byStaff)).at(-1)).toMatchObject({
      kind: 'reject',
      channel: 'whatsapp',
      who: 'Prueba',
    })
  })

  test('payment details are remembered for the next offer, and stay with their client', async () => {
    const family = await newFamily()
    const [first, second] = [await sentBag(family.client), await sentBag(family.client)]
    await answerOffer(family, { id: first, answer: 'accept', version: 1 })
    expect(await stored(first)).toMatchObject({ paymentMethod: null, needsDecision: true })
    await giveAccount(family, { id: first, iban: IBAN, accountHolder: 'Titular' })
    await answerOffer(family, { id: second, answer: 'accept', version: 1 })
    expect(await stored(second)).toMatchObject({ paymentMethod: 'transferencia', iban: IBAN })

    await takeStep(staff, { id: second, step: 'correct' })
    await editHeader(staff, { id: second, client: client.id, date: '2026-01-05', receivedCount: 5 })
    expect(await stored(second)).toMatchObject({ client: client.id, paymentMethod: null, iban: null })
    expect((await listOwnValuations(family.req)).map(({ id }) => id)).toEqual([first])
  })

  test('an undone payment stays as a voided record, and the valuation can no longer be deleted', async () => {
    const id = await owedBag(client)
    await markPaid(staff, { id, ...CASH_SEEN })
    await undoPayment(staff, { id })
    await expect(deleteValuation(staff, { id })).rejects.toMatchObject({ code: 'ever_paid' })
    await markPaid(staff, { id, ...CASH_SEEN })

    expect(await storedOf('payments', id)).toMatchObject([
      { amountCents: 1264, paymentMethod: 'efectivo', iban: null, markedBy: 'Prueba', voidedBy: 'Prueba' },
      { amountCents: 1264, voidedAt: null },
    ])
  })

  test('deadlines come from the settings', async () => {
    await payload.updateGlobal({ slug: 'settings', data: { answerDays: 3 } })
    const id = await sentBag(client)
    await payload.updateGlobal({ slug: 'settings', data: { answerDays: 15 } })
    await expect(takeStep(daysLater(staff, 2), { id, step: 'expire' })).rejects.toMatchObject({
      code: 'still_in_time',
    })
    await takeStep(daysLater(staff, 5), { id, step: 'expire' })
    expect((await stored(id)).status).toBe('caducada')
  })

  test('deleting takes the lines and history along, and the number is not used again', async () => {
    const id = await sentBag(client)
    const { number } = await stored(id)
    await deleteValuation(staff, { id })
    await deleteValuation(staff, { id })
    expect([await storedOf('valuation-lines', id), await historyOf(id)]).toEqual([[], []])
    expect((await stored(await openBag(client))).number).toBe(number + 1)
  })
})
