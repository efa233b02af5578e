import { randomUUID } from 'node:crypto'

import { parse } from 'csv-parse/sync'
import { composeIBAN } from 'ibantools'
import { afterAll, afterEach, describe, expect, test } from 'vitest'

import { addDays } from '@/domain/days'
import { queuesOf } from '@/domain/valuation/queues'
import { findLinkedValuation, findOwnValuation } from '@/features/offers/queries/own-valuations'
import { readBatchRows, readVoided } from '@/features/payments/queries/read-batches'
import { readOwed } from '@/features/payments/queries/read-owed'
import { readCashPaid } from '@/features/payments/queries/read-paid'
import { chooseMethod, giveAccount, reuseAccount } from '@/features/payments/use-cases/choose-payment'
import { cancelBatch, confirmBatch } from '@/features/payments/use-cases/close-batch'
import { markPaid, undoPayment } from '@/features/payments/use-cases/mark-paid'
import { returnTransfer } from '@/features/payments/use-cases/return-transfer'
import { askForErasure } from '@/features/privacy/use-cases/ask-for-erasure'
import { carryOutDueErasures } from '@/features/privacy/use-cases/due-erasures'
import { QUEUE_TEXTS } from '@/features/today/staff/queue-texts'
import { readSheet } from '@/features/valuations/queries/read-sheet'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'
import { settleVisit } from '@/features/valuations/use-cases/settle-visit'
import { runDueJobs } from '@/platform/runtime/jobs'
import { checkBooks, countFaults } from '@/shop/check-books'

import { startSmtp } from '../support/smtp'
import { withSettings } from '../support/storage'

const smtp = await startSmtp()
afterAll(() => smtp.down())
withSettings({ SMTP_URL: smtp.url, MAIL_FROM: 'hola@example.com' })
const { apiAs } = await import('../support/api')
const { batchOf, codeOf, documentsOf, importedDebt, OTHER_IBAN, today, transferDebt } =
  await import('../support/debts')
const {
  CASH_SEEN,
  daysLater,
  IBAN,
  newAccount,
  newClient,
  newFamily,
  now,
  owedBag,
  sentBag,
  staff,
  stored,
  storedOf,
} = await import('../support/records')
const { onToday } = await import('../support/personal-data')
const { everythingStored, payload, req, requestOf } = await import('../support/shop')
await (await import('../support/shop-details')).identifyShop()

const get = await apiAs(staff.req.user)
const colleague = { ...staff, req: await requestOf(await newAccount({ role: 'admin', firstName: 'Maite' })) }
const BY_MAITE = /Maite el \d\d\/\d\d\/\d{4} a las \d\d:\d\d/

let accounts = 0
/** A returned account is distrusted for everyone, so each test needs its own. */
const newIban = () => composeIBAN({ countryCode: 'DE', bban: String((accounts += 1)).padStart(18, '0') })
const debtOf = async (way, id) => (await readOwed(req))[way].debts.find((debt) => debt.id === id)
const payTo = (id, iban) => markPaid(staff, { id, version: 1, method: 'transferencia', iban })
const batchTo = (iban, ...ids) => batchOf([], { transfers: ids.map((id) => ({ id, version: 1, iban })) })

async function accepted(client) {
  const id = await sentBag(client)
  await answerOffer(staff, { id, answer: 'accept', version: 1, channel: 'mostrador' })
  return id
}

afterEach(async () => {
  expect(countFaults(await checkBooks(req))).toBe(0)
})

describe('paying twice', () => {
  test('only a retry of the same press succeeds, and anyone else is told who paid and when', async () => {
    const id = await owedBag(await newClient())
    const press = { id, uid: randomUUID(), ...CASH_SEEN }
    await markPaid(colleague, press)
    const before = await everythingStored()

    await markPaid(daysLater(colleague, 1), press)
    const visit = { id, uid: randomUUID(), version: 1, seen: { paymentMethod: 'efectivo' } }
    for (const again of [
      () => markPaid(colleague, { ...press, uid: randomUUID() }),
      () => markPaid(staff, { id, ...CASH_SEEN }),
      () => markPaid(colleague, { ...press, paidOn: addDays(today, -1) }),
      () => settleVisit(staff, { ...visit, payment: { method: 'efectivo', paidNow: true } }),
      () => settleVisit(staff, { ...visit, uid: press.uid, payment: { method: 'efectivo', paidNow: false } }),
    ])
      await expect(again(), String(again)).rejects.toThrow(BY_MAITE)
    expect(await everythingStored()).toEqual(before)

    await undoPayment(staff, { id })
    expect(await codeOf(markPaid(colleague, press)), 'a late retry').toBe('payment_undone')
  })

  test('of two tabs that press at once, one is told that it worked', async () => {
    const id = await owedBag(await newClient())
    const presses = [1, 2].map(() => codeOf(markPaid(staff, { id, uid: randomUUID(), ...CASH_SEEN })))
    expect((await Promise.all(presses)).sort()).toEqual(['done', 'paid'])
  })

  test('a batch is confirmed by one press', async () => {
    const press = {
      id: await batchOf([await transferDebt(await newClient())]),
      uid: randomUUID(),
      paidOn: today,
    }
    await confirmBatch(colleague, press)
    await confirmBatch(colleague, press)
    for (const other of [{ uid: randomUUID() }, { uid: undefined }, { paidOn: addDays(today, 1) }])
      await expect(confirmBatch(staff, { ...press, ...other })).rejects.toThrow(BY_MAITE)
  })
})

test('a screen that missed a newer method or account does not undo it', async () => {
  const family = await newFamily()
  const id = await accepted(family.client)
  const seen = { paymentMethod: null, iban: null, accountHolder: null }
  const hers = { id, iban: IBAN, accountHolder: 'Ella', seen }
  await giveAccount(family, hers)
  await giveAccount(family, hers)

  const before = await everythingStored()
  for (const stale of [
    () => chooseMethod(staff, { id, method: 'efectivo', seen }),
    () => giveAccount(staff, { ...hers, iban: OTHER_IBAN }),
    () => giveAccount(staff, { ...hers, accountHolder: 'Otra' }),
  ])
    await expect(stale()).rejects.toThrow('se ha elegido cobrar por transferencia a ES•• •••• 1332')
  expect(await everythingStored()).toEqual(before)

  await chooseMethod(family, { id, method: 'efectivo' })
  const transfer = { paymentMethod: 'transferencia', iban: IBAN, accountHolder: 'Ella' }
  await expect(giveAccount(staff, { ...hers, iban: OTHER_IBAN, seen: transfer })).rejects.toThrow(
    'en efectivo',
  )
})

test('a payment undone by mistake goes back to its day and its quarter, and the next quarter is told', async () => {
  const at = (day) => ({ ...staff, now: new Date(`${day}T10:00:00Z`) })
  const id = await importedDebt(await newClient())
  await markPaid(at('2024-09-30'), { id, ...CASH_SEEN })
  await undoPayment(at('2024-10-15'), { id })
  expect(await debtOf('efectivo', id)).toMatchObject({ undoneOn: '2024-09-30' })

  const payOn = (paidOn) => codeOf(markPaid(at('2024-10-15'), { id, ...CASH_SEEN, paidOn }))
  expect(await payOn('2024-10-16')).toBe('paid_in_future')
  expect(await payOn('2023-09-30')).toBe('paid_before_bag')
  expect(await payOn('2024-09-30')).toBe('done')
  expect((await documentsOf(id)).find(({ voidedOn }) => !voidedOn)).toMatchObject({
    paidOn: '2024-09-30',
    issuedOn: '2024-10-15',
  })
  expect(await readCashPaid(req, '2024-10-15')).toEqual([])

  async function quarter(from, to) {
    const response = await get(`/payments/accountant?from=${from}&to=${to}&format=csv`)
    const table = parse(await response.text(), { bom: true, delimiter: ';', relax_column_count: true })
    return {
      total: table.find((row) => row[3] === 'Total de compras')[7],
      rows: table.filter((row) => row[0] === '30/09/2024').map((row) => [row[9], row[12]]),
    }
  }
  const rows = [
    ['ANULADO', ''],
    ['Pagado', 'Anotado el 15/10/2024'],
  ]
  expect(await quarter('2024-07-01', '2024-09-30')).toEqual({ total: '10,00', rows })
  expect(await quarter('2024-10-01', '2024-12-31')).toEqual({ total: '0,00', rows })
})

describe('a returned transfer', () => {
  test('asks the family for another account, and its batch shows the amount', async () => {
    const [family, iban] = [await newFamily(), newIban()]
    const id = await transferDebt(family.client, { iban })
    const batch = await batchTo(iban, id, await transferDebt(await newClient(), { iban, payoutCents: 5 }))
    await confirmBatch(staff, { id: batch, paidOn: today })
    await runDueJobs(payload)
    expect(await codeOf(returnTransfer(family, { id }))).toBe('staff_only')
    await returnTransfer(staff, { id })
    await returnTransfer(staff, { id })
    await runDueJobs(payload)

    const letters = smtp.to(family.user.email)
    expect(letters.map(({ subject }) => subject)).toEqual([
      'Te hemos pagado tu valoración',
      'El banco ha devuelto tu transferencia',
    ])
    expect(letters[1].text).toMatch(new RegExp(`10,00[^]*otra cuenta[^]*•••• ${iban.slice(-4)}`))
    expect((await findOwnValuation(family.req, id)).payment).toMatchObject({
      gap: 'returned_iban',
      paidOn: null,
    })
    expect(queuesOf(await stored(id), today)).toEqual(['datos'])
    expect(await documentsOf(id)).toMatchObject([{ voidedOn: today }])
    expect(await readVoided(req, [{ id: batch }])).toEqual({
      [batch]: { returnedCents: 1000, undoneCents: 0 },
    })

    const same = { id, iban, accountHolder: 'Ella', despiteReturn: true }
    expect(await codeOf(giveAccount(family, same)), 'only staff can insist').toBe('returned_iban')
    await giveAccount(family, { ...same, iban: OTHER_IBAN })
    expect(await debtOf('transferencia', id)).toMatchObject({ ibanFlag: 'new', undoneOn: null })
  })

  test('is not announced once the family has given another account', async () => {
    const [client, iban] = [await newClient(), newIban()]
    const id = await transferDebt(client, { iban })
    await payTo(id, iban)
    await returnTransfer(staff, { id })
    await giveAccount(staff, { id, iban: IBAN, accountHolder: 'Ella' })
    await runDueJobs(payload)
    expect(smtp.to(client.email).map(({ subject }) => subject)).toEqual(['Hemos guardado tu cuenta bancaria'])
  })

  test('waits in «Por avisar» when the family has no e-mail', async () => {
    const iban = newIban()
    const id = await transferDebt(await newClient({ email: null, noEmail: true }), { iban })
    await payTo(id, iban)
    await returnTransfer(staff, { id })
    const { valuation, drafts } = await readSheet(staff, id)
    expect(queuesOf(valuation, today)).toEqual(['avisar', 'datos'])
    expect(decodeURIComponent(drafts.find(({ topic }) => topic === 'returned').href)).toContain('otra cuenta')
  })

  test('stops every other payment to that account, until staff vouch for it', async () => {
    const [client, iban] = [await newClient(), newIban()]
    const account = { iban, accountHolder: 'Ella' }
    const [first, withoutAccount] = [await accepted(client), await accepted(client)]
    await giveAccount(staff, { id: first, ...account })
    const [second, partners] = [await accepted(client), await transferDebt(await newClient(), { iban })]
    const [cancelled, confirmed] = [
      await transferDebt(client, { iban }),
      await transferDebt(client, { iban }),
    ]
    const batches = [await batchTo(iban, cancelled), await batchTo(iban, confirmed)]
    await payTo(first, iban)
    await returnTransfer(staff, { id: first })

    expect(await readBatchRows(req, batches[0])).toMatchObject([{ distrusted: true }])
    await cancelBatch(staff, { id: batches[0] })
    await confirmBatch(staff, { id: batches[1], paidOn: today })
    for (const id of [first, second, partners, cancelled, await accepted(client)]) {
      expect(await debtOf('datos', id)).toMatchObject({ gap: 'returned_iban' })
      expect([await codeOf(payTo(id, iban)), await codeOf(batchTo(iban, id))]).toEqual([
        'returned_iban',
        'returned_iban',
      ])
    }
    expect((await readSheet(staff, withoutAccount)).offeredAccount).toBeNull()
    expect(await codeOf(giveAccount(staff, { id: withoutAccount, ...account }))).toBe('returned_iban')

    await giveAccount(staff, { id: second, ...account, despiteReturn: true })
    expect(await debtOf('transferencia', second)).toMatchObject({ ibanFlag: 'returned' })
    await payTo(second, iban)
    expect(await debtOf('transferencia', await accepted(client))).toMatchObject({ ibanFlag: null })
  })

  test('can still be recorded for a family that asked to be erased', async () => {
    const [client, iban] = [await newClient(), newIban()]
    const id = await transferDebt(client, { iban })
    await confirmBatch(staff, { id: await batchTo(iban, id), paidOn: today })
    expect(await askForErasure(staff.req, { client: client.id }, now)).toBe('waiting')
    await carryOutDueErasures(req, daysLater(staff, 14).now)
    await returnTransfer(daysLater(staff, 14), { id })

    await chooseMethod(staff, { id, method: 'efectivo' })
    await markPaid(daysLater(staff, 15), { id, ...CASH_SEEN })
    await carryOutDueErasures(req, daysLater(staff, 15).now)
    expect(await onToday(), 'not on the day that it closes').toMatchObject([
      { detail: 'Se borra esta noche' },
    ])
    await carryOutDueErasures(req, daysLater(staff, 16).now)
    expect(await stored(id), 'cash does not come back').toMatchObject({ erased: true })
    expect(await storedOf('payments', id)).toMatchObject([{ returned: true, iban: null }, { voidedAt: null }])
  })
})

describe('an account that is lacking', () => {
  test('is told apart from its holder', async () => {
    const id = await transferDebt(await newClient(), { accountHolder: null })
    expect(await debtOf('datos', id)).toMatchObject({ gap: 'no_holder' })
    expect(QUEUE_TEXTS.datos.detail(await stored(id))).toContain('Falta el titular')
    await expect(payTo(id, IBAN)).rejects.toThrow('Falta el titular de la cuenta')
  })

  test('is offered when the client has saved one since, and a link sees only its end', async () => {
    const family = await newFamily()
    const [earlier, later] = [await accepted(family.client), await accepted(family.client)]
    await chooseMethod(family, { id: earlier, method: 'transferencia' })
    const account = { iban: IBAN, accountHolder: 'Ella Apellido' }
    await giveAccount(family, { id: later, ...account })

    expect((await readSheet(staff, earlier)).offeredAccount).toEqual(account)
    const { linkToken: link } = await stored(earlier)
    const page = await findLinkedValuation(req, link, now)
    expect(page.valuation.offeredIban).toBe('ES•• •••• 1332')
    expect(JSON.stringify(page)).not.toMatch(new RegExp(`${IBAN}|Apellido`))
    expect(await codeOf(reuseAccount(await newFamily(), { id: earlier }))).toBe('not_found')
    await reuseAccount({ req, now, as: 'family', link }, { id: earlier })
    expect(await stored(earlier)).toMatchObject(account)
  })
})

describe('a batch', () => {
  test('asks the bank for a day on which it settles', async () => {
    const beforeEaster = { ...staff, now: new Date('2026-04-01T10:00:00Z') }
    const id = await batchOf(
      [await transferDebt(await newClient())],
      { executeOn: '2026-04-03' },
      beforeEaster,
    )
    const { executeOn, file } = await payload.findByID({ collection: 'bank-batches', id })
    expect(executeOn).toBe('2026-04-07')
    expect(file).toContain('<ReqdExctnDt>2026-04-07<')
  })

  test('leaves an account outside the EEA to be paid by hand', async () => {
    const iban = 'CH9300762011623852957'
    const id = await transferDebt(await newClient(), { iban })
    await expect(batchTo(iban, id)).rejects.toThrow(/^VAL-.*haz esa transferencia a mano/)
    expect(await codeOf(payTo(id, iban))).toBe('done')
  })
})
