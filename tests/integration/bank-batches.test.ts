import { randomUUID } from 'node:crypto'

import { describe, expect, onTestFinished, test, vi } from 'vitest'

import { addDays, dayOf } from '@/domain/days'
import { chooseMethod, giveAccount } from '@/features/payments/use-cases/choose-payment'
import { cancelBatch, confirmBatch } from '@/features/payments/use-cases/close-batch'
import { markPaid, undoPayment } from '@/features/payments/use-cases/mark-paid'
import { deleteValuation } from '@/features/valuations/use-cases/delete-valuation'
import { settleVisit } from '@/features/valuations/use-cases/settle-visit'
import { takeStep } from '@/features/valuations/use-cases/take-step'

import { apiAs } from '../support/api'
import {
  batchOf,
  codeOf,
  documentsOf,
  importedDebt,
  OTHER_IBAN,
  today,
  TRANSFER_SEEN,
  transferDebt,
} from '../support/debts'
import {
  CASH_SEEN,
  daysLater,
  historyOf,
  IBAN,
  newClient,
  newFamily,
  staff,
  stored,
  storedOf,
} from '../support/records'
import { everythingStored, payload, req, rows } from '../support/shop'
import { onServer } from '../support/storage'

const get = await apiAs(staff.req.user)
const client = await newClient()

test('a batch needs to know who the shop is', async () => {
  const id = await transferDebt(client)
  await payload.updateGlobal({
    slug: 'shop',
    data: { legalName: 'Tienda de Prueba, S.L.', address: 'Plaza de Prueba 2' },
  })
  await rows("update shop set tax_id = 'A11111111'")
  await expect(batchOf([id])).rejects.toThrow('el banco necesita un NIF válido y el IBAN de la tienda')
  await payload.updateGlobal({ slug: 'shop', data: { taxId: 'A11111119' } })
  await payload.updateGlobal({ slug: 'bank', data: { iban: 'es60 0049 1500 0512 3456 7892' } })
  await cancelBatch(staff, { id: await batchOf([id]) })
  await deleteValuation(staff, { id })
})

describe('a batch', () => {
  test('pays nothing until it is confirmed, and always gives the same file', async () => {
    const ids = [await transferDebt(client), await transferDebt(client, { payoutCents: 553 })]
    const uid = randomUUID()
    const id = await batchOf(ids, { uid })
    expect(await batchOf(ids, { uid }), 'a retry').toBe(id)
    const download = async () => (await get(`/bank-batches/${id}/file.xml`)).text()

    const before = await everythingStored()
    const file = await download()
    expect(await everythingStored()).toEqual(before)
    expect(file).toMatch(
      /pain.001.001.03.*<CtrlSum>15.53<.*A11111119000.*ES6000491500051234567892.*Inaki D'Amico \+ Cia/s,
    )

    const [first] = ids
    for (const change of [
      () => markPaid(staff, { id: first, ...TRANSFER_SEEN }),
      () => giveAccount(staff, { id: first, iban: OTHER_IBAN, accountHolder: 'x' }),
      () => chooseMethod(staff, { id: first, method: 'efectivo' }),
      () => takeStep(staff, { id: first, step: 'writeOff' }),
      () => deleteValuation(staff, { id: first }),
      () => batchOf([first]),
    ])
      expect(await codeOf(change())).toBe('in_bank_batch')
    expect(await codeOf(confirmBatch(staff, { id, paidOn: addDays(today, 1) }))).toBe('paid_in_future')
    expect(await codeOf(confirmBatch(staff, { id, paidOn: addDays(today, -1) }))).toBe('paid_before_batch')

    const paidOn = addDays(today, 1)
    await payload.updateGlobal({ slug: 'bank', data: { painVersion: 'pain.001.001.09' } })
    await confirmBatch(daysLater(staff, 3), { id, paidOn })
    for (const each of ids) {
      expect(await stored(each)).toMatchObject({ paidOn, inBankBatch: false })
      expect(await storedOf('payments', each)).toMatchObject([{ date: paidOn, iban: IBAN }])
      expect(await documentsOf(each)).toMatchObject([{ paidOn, issuedOn: dayOf(daysLater(staff, 3).now) }])
    }
    expect((await everythingStored()).mails.length - before.mails.length).toBe(2)
    expect(await codeOf(cancelBatch(staff, { id }))).toBe('confirmed')
    expect(await download()).toBe(file)

    await rows('update bank_batches set file = null where id = $1', [id])
    expect(await download()).toContain('datos personales que se han borrado')
  })

  test('can be cancelled, and an undone transfer goes in another under a new id', async () => {
    const id = await transferDebt(client)
    const cancelled = await batchOf([id])
    await cancelBatch(staff, { id: cancelled })
    expect((await get(`/bank-batches/${cancelled}/file.xml`)).status).toBe(409)
    expect(await codeOf(confirmBatch(staff, { id: cancelled, paidOn: today }))).toBe('cancelled')

    const bounced = await batchOf([id])
    const confirmation = { id: bounced, uid: randomUUID(), paidOn: today }
    await confirmBatch(staff, confirmation)
    await undoPayment(staff, { id })
    await confirmBatch(staff, confirmation)
    expect((await stored(id)).paidOn, 'confirming again pays nothing').toBeNull()

    const last = await batchOf([id])
    expect(await (await get(`/bank-batches/${last}/file.xml`)).text()).toContain('pain.001.001.09')
    expect(await historyOf(id)).toEqual([
      'joinBatch',
      'leaveBatch',
      'joinBatch',
      'payInBatch',
      'undoPayment',
      'joinBatch',
    ])
  })

  test('takes all its transfers or none, and names the one in the way', async () => {
    const good = await transferDebt(client)
    for (const [fields, complaint] of [
      [{ iban: OTHER_IBAN }, 'ha cambiado mientras la mirabas'],
      [{ paymentMethod: 'efectivo' }, 'no ha elegido cobrar por transferencia'],
      [{ payoutCents: 0 }, '0,00 €'],
      [{ accountHolder: 'Олена Коваль' }, 'letras latinas'],
    ]) {
      const bad = await transferDebt(client, fields)
      const { number } = await stored(bad)
      await expect(batchOf([good, bad])).rejects.toThrow(new RegExp(`^VAL-\\d+-0*${number}: .*${complaint}`))
    }
    expect(await codeOf(batchOf([good, good]))).toBe('in_bank_batch')
    expect(await codeOf(batchOf([good], { executeOn: addDays(today, -1) }))).toBe('execution_past')
    expect(await historyOf(good)).toEqual([])
  })

  test("is staff's alone", async () => {
    const family = await newFamily()
    const [id, open] = [await transferDebt(family.client), await batchOf([await transferDebt(family.client)])]
    for (const [actor, code] of [
      [family, 'staff_only'],
      [{ ...family, as: 'staff' }, 'staff_only'],
      [{ ...staff, req }, 'signed_out'],
    ]) {
      const attempts = [
        batchOf([id], {}, actor),
        confirmBatch(actor, { id: open, paidOn: today }),
        cancelBatch(actor, { id: open }),
      ]
      expect(await Promise.all(attempts.map(codeOf))).toEqual([code, code, code])
    }
  })
})

describe.skipIf(!onServer)('from several tabs at once', () => {
  const debts = async (count) => {
    const ids = []
    while (ids.length < count) ids.push(await transferDebt(client))
    return ids
  }
  const paymentCounts = (ids) => Promise.all(ids.map(async (id) => (await storedOf('payments', id)).length))

  test('a batch is confirmed once, while other payments take their numbers', async () => {
    const [batched, single] = [await debts(3), await debts(4)]
    const [id, uid] = [await batchOf(batched), randomUUID()]
    await Promise.all(
      single.flatMap((each) => [
        confirmBatch(staff, { id, uid, paidOn: today }),
        markPaid(staff, { id: each, ...TRANSFER_SEEN, seller: { nif: '11111111H' } }),
      ]),
    )
    expect(await paymentCounts([...batched, ...single])).toEqual(Array(7).fill(1))
    const numbers = (await rows('select number::int from purchase_documents order by id')).map(
      ({ number }) => number,
    )
    expect(numbers).toEqual(numbers.map((_, index) => index + 1))
  })

  test('a cash payment does not wait for a batch that is half confirmed', async () => {
    const [batched, cash] = [await debts(2), await importedDebt(await newClient())]
    const id = await batchOf(batched)
    const create = payload.create.bind(payload)
    const spy = vi.spyOn(payload, 'create').mockImplementation(async (args) => {
      if (args.collection === 'payments' && args.data.valuation === batched[1])
        await markPaid(staff, { id: cash, ...CASH_SEEN })
      return create(args)
    })
    onTestFinished(() => spy.mockRestore())
    await confirmBatch(staff, { id, paidOn: today })
    const numbers = (await Promise.all([cash, ...batched].map(documentsOf)))
      .flat()
      .map(({ number }) => number)
    expect(numbers.map((number) => number - numbers[0])).toEqual([0, 1, 2])
  })

  // One client's payments queue on its row, which would hide a series without a lock.
  test('payments to different clients get a document each', async () => {
    const ids = []
    while (ids.length < 8) ids.push(await transferDebt(await newClient()))
    await Promise.all(ids.map((id) => markPaid(staff, { id, ...TRANSFER_SEEN })))
    const numbers = (await Promise.all(ids.map(documentsOf))).flat().map(({ number }) => number)
    expect(numbers.map((number) => number - Math.min(...numbers)).sort()).toEqual([...ids.keys()])
  })

  test('a batch sent again before its answer is the same batch', async () => {
    const [ids, uid] = [await debts(2), randomUUID()]
    const made = await Promise.all([1, 2, 3].map(() => batchOf(ids, { uid })))
    expect(made).toEqual(Array(3).fill(made[0]))
  })

  test('a valuation goes in one batch, or is paid by hand, but never both', async () => {
    const ids = await debts(3)
    const outcomes = await Promise.all(
      [
        batchOf(ids),
        batchOf(ids.toReversed()),
        batchOf(ids.slice(1)),
        markPaid(staff, { id: ids[1], ...TRANSFER_SEEN }),
      ].map(codeOf),
    )
    expect(outcomes.filter((outcome) => !['in_bank_batch', 'paid'].includes(outcome))).toEqual(['done'])
  })

  test('a screen left open is told that another has paid', async () => {
    const [byHand, batched] = await debts(2)
    const uid = randomUUID()
    await markPaid(staff, { id: byHand, uid, ...TRANSFER_SEEN })
    await confirmBatch(staff, { id: await batchOf([batched]), paidOn: today })
    const cash = { method: 'efectivo', paidNow: true }
    const transfer = {
      method: 'transferencia',
      iban: IBAN,
      accountHolder: "Iñaki D'Amico & Cía",
      paidNow: true,
    }
    const visit = (id, paymentMethod, payment) =>
      settleVisit(staff, { id, version: 1, seen: { paymentMethod, iban: IBAN }, payment })

    const outcomes = [
      markPaid(staff, { id: byHand, uid, ...TRANSFER_SEEN }),
      markPaid(staff, { id: byHand, uid, ...CASH_SEEN }),
      markPaid(staff, { id: byHand, ...TRANSFER_SEEN }),
      markPaid(staff, { id: batched, ...TRANSFER_SEEN }),
      visit(byHand, 'efectivo', cash),
      visit(byHand, 'transferencia', cash),
      visit(batched, 'transferencia', transfer),
    ]
    expect(await Promise.all(outcomes.map(codeOf))).toEqual(['done', ...Array(6).fill('paid')])
    expect(await paymentCounts([byHand, batched])).toEqual([1, 1])
  })

  test('a batch is confirmed or cancelled, whole', async () => {
    const ids = await debts(2)
    const id = await batchOf(ids)
    const outcomes = await Promise.all(
      [confirmBatch(staff, { id, paidOn: today }), cancelBatch(staff, { id })].map(codeOf),
    )
    expect([
      ['done', 'confirmed', 1, 1],
      ['cancelled', 'done', 0, 0],
    ]).toContainEqual([...outcomes, ...(await paymentCounts(ids))])
  })

  test('the database itself refuses a second live transfer', async () => {
    const id = await batchOf(await debts(1))
    const again =
      'insert into bank_transfers (batch_id, valuation_id, reference, amount_cents, live) select batch_id, valuation_id, reference, amount_cents, live from bank_transfers where batch_id = $1'
    await expect(rows(again, [id])).rejects.toThrow('bank_transfers_one_live_per_valuation')
  })
})
