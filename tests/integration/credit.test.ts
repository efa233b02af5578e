import { randomUUID } from 'node:crypto'

import { parse } from 'csv-parse/sync'
import fc from 'fast-check'
import { afterAll, beforeEach, describe, expect, test } from 'vitest'

import { adjustmentSchema, balanceOf, spendingSchema } from '@/domain/credit'
import { addDays, dayOf, formatDay } from '@/domain/days'
import { mergeClients } from '@/features/clients/use-cases/merge-clients'
import { readCreditFigures } from '@/features/credit/queries/credit-figures'
import { ownMovements } from '@/features/credit/queries/family-credit'
import { findHolders } from '@/features/credit/queries/holders'
import { movementsOf } from '@/features/credit/queries/movements'
import { adjustCredit, spendCredit, undoSpending } from '@/features/credit/use-cases/change-balance'
import { payInCredit } from '@/features/credit/use-cases/pay-in-credit'
import { findLinkedValuation } from '@/features/offers/queries/own-valuations'
import { chooseMethod } from '@/features/payments/use-cases/choose-payment'
import { markPaid, undoPayment } from '@/features/payments/use-cases/mark-paid'
import { waitsOf } from '@/features/privacy/queries/waiting-erasures'
import { carryOutDueErasures } from '@/features/privacy/use-cases/due-erasures'
import { documentPdf } from '@/features/purchase-documents/queries/document-pdf'
import { createSampleData } from '@/features/sample-data/use-cases/create-sample-data'
import { removeSampleData } from '@/features/sample-data/use-cases/remove-sample-data'
import { methodRequest } from '@/features/valuations/requests'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'
import { settleVisit } from '@/features/valuations/use-cases/settle-visit'
import { takeStep } from '@/features/valuations/use-cases/take-step'
import { runDueJobs } from '@/platform/runtime/jobs'
import { checkBooks } from '@/shop/check-books'

import { readPdfText } from '../support/pdf'
import { startSmtp } from '../support/smtp'
import { onServer, withSettings } from '../support/storage'

const smtp = await startSmtp()
afterAll(() => smtp.down())
withSettings({ SMTP_URL: smtp.url, MAIL_FROM: 'hola@example.com' })
const { CASH_SEEN, daysLater, newAccount, newClient, newFamily, now, sentBag, staff, stored, storedOf } =
  await import('../support/records')
const { payload, req, requestOf, rows } = await import('../support/shop')
const { apiAs } = await import('../support/api')
const { codeOf, documentsOf, importedDebt } = await import('../support/debts')
const { download, isErased, tomorrow } = await import('../support/personal-data')

const today = dayOf(now)
const assistant = { ...staff, req: await requestOf(await newAccount({ role: 'assistant' })) }
const get = await apiAs(staff.req.user)
const plain = (text) => text.replaceAll('\u00a0', ' ')
const configure = (data) => payload.updateGlobal({ slug: 'settings', data })
const balance = async ({ id }) => balanceOf(await movementsOf(req, id))
const faults = async () => (await checkBooks(req)).flatMap(({ shown }) => shown).map(plain)
const accept = (id, version = 1) =>
  answerOffer(staff, { id, answer: 'accept', version, channel: 'mostrador' })
const spend = (client, amount, fields = {}, by = staff) =>
  spendCredit(by, { uid: randomUUID(), client: client.id, amount, ...fields })
const adjust = (client, cents, by = staff) =>
  adjustCredit(by, {
    ...{ uid: randomUUID(), client: client.id, reason: 'Vale en papel de Amaia' },
    ...{ amount: Math.abs(cents), direction: cents > 0 ? 'add' : 'subtract' },
  })
const undoLast = async (client, by = staff) =>
  undoSpending(by, {
    client: client.id,
    id: (await movementsOf(req, client.id)).findLast(({ kind }) => kind === 'gastado').id,
  })
const csv = async (path) =>
  parse(Buffer.from(await (await get(path)).arrayBuffer()), {
    bom: true,
    delimiter: ';',
    relax_column_count: true,
  })

/** 12,64 €, or 15,17 € in credit. */
async function acceptedBag(client) {
  const id = await sentBag(client, { receivedCount: 2 })
  await accept(id)
  return id
}

async function credited(client, by = staff) {
  const id = await acceptedBag(client)
  await payInCredit(by, { id, version: 1 })
  return id
}

async function mailsTo({ email }) {
  await runDueJobs(payload)
  return smtp.to(email).map(({ subject, text }) => plain(`${subject}\n${text}`))
}

test('the trial has credit in use, keeps its practice from real families, and leaves credit off', async () => {
  const real = await newClient()
  await createSampleData(req, now)
  expect(await findHolders(req, '')).toMatchObject([{ name: 'Ane Etxeberria Goñi' }])
  expect((await findHolders(req, ''))[0].balanceCents).toBeGreaterThan(0)
  await credited(real)
  await spend(real, 100)
  expect(await ownMovements(req, real)).toEqual([])
  expect(await mailsTo(real)).toEqual([])
  expect((await waitsOf(req, real.id, now)).map(({ name }) => name)).not.toContain('Vale de la tienda')
  expect(await faults()).toEqual([])

  await removeSampleData(req)
  expect(await rows('select from credit_entries')).toEqual([])
  await adjust(real, 100)
  await expect(createSampleData(req, now)).rejects.toThrow('La tienda ya tiene vales')
  expect(await codeOf(payInCredit(staff, { id: await acceptedBag(real), version: 1 }))).toBe('no_credit')
})

describe('with credit on', () => {
  beforeEach(() => configure({ creditMode: 'si', creditBonusPercent: 20 }))

  test('a family takes it through its link, once, with a document that has the bonus apart', async () => {
    const client = await newClient()
    const id = await sentBag(client)
    expect((await mailsTo(client)).at(-1)).toContain('Importe: 12,64 €\nO en vale de la tienda: 15,17 €')
    await adjust(client, 77_700)
    const { linkToken: link } = await stored(id)
    const family = { req, now, as: 'family', link }
    expect(await codeOf(payInCredit(family, { id, version: 1 }))).toBe('wrong_state')
    await accept(id)
    await payInCredit(family, { id, version: 1 })
    await payInCredit(family, { id, version: 1 })

    expect(await balance(client)).toBe(77_700 + 1517)
    expect(await storedOf('payments', id)).toMatchObject([
      { amountCents: 1264, bonusCents: 253, paymentMethod: 'vale' },
    ])
    const [document] = await documentsOf(id)
    expect(plain((await readPdfText(await documentPdf(document)))[0])).toMatch(
      /Total\s+2\s+12,64 €\s+Bonificación por cobrar en vale\s+2,53 €\s+Total en vale\s+15,17 €\s+Pagado con un vale/,
    )
    expect((await mailsTo(client)).at(-1)).toMatch(/^Ya tienes tu vale.*Hemos sumado 15,17 €/s)
    const linked = await findLinkedValuation(req, link, now)
    expect(linked.valuation.payment).toMatchObject({ method: 'vale', credit: { amountCents: 1517 } })
    expect(JSON.stringify(linked), 'a link does not tell the balance').not.toContain('79217')
    expect(await codeOf(markPaid(staff, { id, ...CASH_SEEN }))).toBe('paid')
    expect((await stored(await acceptedBag(client))).paymentMethod, 'it is never the default').toBeNull()
    expect(methodRequest.safeParse({ id, method: 'vale' }).success).toBe(false)
  })

  test("only an offer's own family, or someone who may pay, takes it", async () => {
    const family = await newFamily()
    const id = await acceptedBag(family.client)
    expect(await codeOf(payInCredit(await newFamily(), { id, version: 1 }))).toBe('not_found')
    expect(await codeOf(payInCredit(assistant, { id, version: 1 }))).toBe('admin_only')
    await payInCredit(family, { id, version: 1 })
    expect(await storedOf('payments', id)).toMatchObject([{ markedBy: 'La familia', markedByUser: null }])
    expect(await codeOf(spend(family.client, 1, {}, family))).toBe('staff_only')
    expect(await codeOf(adjust(family.client, 1, assistant))).toBe('staff_only')
    expect(await spend(family.client, 17, {}, assistant)).toBe(1500)
    expect(await undoLast(family.client, assistant)).toBe(1517)
  })

  test('an offer keeps the bonus that it was sent with, until it is corrected', async () => {
    const client = await newClient()
    const [kept, corrected, withdrawn] = [
      await acceptedBag(client),
      await acceptedBag(client),
      await acceptedBag(client),
    ]
    const resend = async (id) => {
      await takeStep(staff, { id, step: 'correct' })
      await takeStep(staff, { id, step: 'send' })
      await accept(id, 2)
    }
    await configure({ creditBonusPercent: 50 })
    await resend(corrected)
    await configure({ creditMode: 'no' })
    await resend(withdrawn)

    await payInCredit(staff, { id: kept, version: 1 })
    expect(await codeOf(payInCredit(staff, { id: corrected, version: 1 }))).toBe('stale_offer')
    await payInCredit(staff, { id: corrected, version: 2 })
    expect(await codeOf(payInCredit(staff, { id: withdrawn, version: 2 }))).toBe('no_credit')
    expect(await spend(client, 1517), 'a balance outlives the setting').toBe(1896)
  })

  test('a visit accepts and pays in credit, and only its own retry is told that it did', async () => {
    const client = await newClient()
    const visit = {
      ...{ id: await sentBag(client), uid: randomUUID(), version: 1, answer: 'accept' },
      seen: { paymentMethod: null, leftoverChoice: 'sin_decidir' },
      payment: { method: 'vale', paidNow: true },
      seller: { nif: '11111111H' },
    }
    await settleVisit(staff, visit)
    await settleVisit(staff, visit)
    expect(await codeOf(settleVisit(staff, { ...visit, uid: randomUUID() }))).toBe('paid')
    expect(await balance(client)).toBe(1517)
    expect(await documentsOf(visit.id)).toMatchObject([{ seller: { nif: '11111111H' } }])
  })

  test('a payment is undone only while its credit is unspent, whatever has been added since', async () => {
    const client = await newClient()
    const id = await credited(client)
    await spend(client, 1)
    await adjust(client, 5000)
    expect(await codeOf(undoPayment(staff, { id }))).toBe('credit_spent')
    await undoLast(client)
    await undoPayment(staff, { id })

    expect(await balance(client)).toBe(5000)
    expect(await mailsTo(client)).toContainEqual(
      expect.stringMatching(/anulado un pago en vale de 15,17 €.*Te queda: 50,00 €/s),
    )
    expect(await stored(id)).toMatchObject({ paidOn: null, paymentMethod: null, needsDecision: true })
    expect(await documentsOf(id)).toMatchObject([{ voidedOn: today }])
    await chooseMethod(staff, { id, method: 'efectivo' })
    await markPaid(staff, { id, ...CASH_SEEN })
    expect((await storedOf('payments', id)).at(-1)).toMatchObject({ amountCents: 1264, bonusCents: 0 })
  })

  test('an adjustment stands in the way of undoing a payment only until it is put right', async () => {
    const client = await newClient()
    const id = await credited(client)
    await adjust(client, -1517)
    await adjust(client, 1516)
    await expect(undoPayment(staff, { id })).rejects.toThrow('se ha restado con un ajuste')
    await adjust(client, 1)
    await undoPayment(staff, { id })
    expect(await balance(client)).toBe(0)
  })

  test('spending says what is left, and survives a retry, a changed retry and a stale screen', async () => {
    const client = await newClient({ language: 'en' })
    await adjust(client, 2000)
    const press = { uid: randomUUID(), seen: 2000 }
    expect([await spend(client, 750, press), await spend(client, 750, press)]).toEqual([1250, 1250])
    await expect(spend(client, 800, press)).rejects.toThrow(/Ya se había anotado, por 7,50\s€/)
    await expect(spend(client, 750, { seen: 2000 })).rejects.toThrow(/era de 20,00\s€ y es de 12,50\s€/)
    await expect(spend(client, 1251)).rejects.toThrow(/su saldo, que es de 12,50\s€/)
    expect([await undoLast(client), await undoLast(client)]).toEqual([2000, 2000])
    expect(await codeOf(spend(client, 750, press))).toBe('undone')
    expect(await mailsTo(client)).toEqual([
      expect.stringMatching(/spent €7.50.*You have left: €12.50/s),
      expect.stringMatching(/cancelled a purchase of €7.50.*You have left: €20.00/s),
    ])
  })

  test('an amount must be one, and an adjustment needs its reason', () => {
    const typed = { uid: randomUUID(), client: 1 }
    for (const amount of ['', '0', '-5', '1,234', 'diez', '100000'])
      expect(spendingSchema.safeParse({ ...typed, amount }).success, amount).toBe(false)
    expect(spendingSchema.parse({ ...typed, amount: '12,5 €' }).amount).toBe(1250)
    expect(() => adjustmentSchema.parse({ ...typed, amount: '1', direction: 'add', reason: ' ' })).toThrow(
      'motivo',
    )
  })

  test('staff find a client by name or phone', async () => {
    const client = await newClient({ name: 'Begoña Núñez', phone: '688 12 34 56' })
    await adjust(client, 300)
    for (const search of ['nunez BEGO', '+34 688123456', '12 34 56'])
      expect(await findHolders(req, search)).toMatchObject([{ id: client.id, balanceCents: 300 }])
    expect(await findHolders(req, '%')).toEqual([])
  })

  test('merging adds balances, the download lists them, and erasure waits for them', async () => {
    const [family, duplicate] = [await newFamily(), await newClient()]
    const { client } = family
    await adjust(client, 1000)
    await expect(payload.delete({ collection: 'clients', id: client.id })).rejects.toThrow(
      'ha tenido un vale',
    )
    await credited(duplicate)
    await mergeClients(staff, { survivor: client.id, duplicate: duplicate.id })
    expect((await download(family.req))['Tu vale']).toMatchObject([
      { Importe: 10, Motivo: 'Vale en papel de Amaia' },
      { Importe: 15.17, Saldo: 25.17 },
    ])

    await rows("update clients set erasure_asked_on = $2, erasure_asked_by = 'family' where id = $1", [
      client.id,
      today,
    ])
    await carryOutDueErasures(req, tomorrow)
    expect(await isErased(client)).toBe(false)
    expect(await waitsOf(req, client.id, now)).toMatchObject([
      { staff: { text: expect.stringContaining('25,17') } },
    ])
    await spend(client, 2517)
    await carryOutDueErasures(req, tomorrow)
    expect(await isErased(client)).toBe(true)
    expect((await movementsOf(req, client.id)).map(({ reason }) => reason)).toEqual([null, null, null])
    expect(await codeOf(undoLast(client))).toBe('erased')
  })

  test('the accountant gets what was issued, spent and outstanding, and the export has each entry', async () => {
    const client = await newClient()
    const on = (days) => daysLater(staff, days)
    await adjust(client, 400, on(-400))
    await credited(client, on(-390))
    await undoPayment(on(-389), { id: await credited(client, on(-390)) })
    await spend(client, 100, {}, on(-388))
    await spend(client, 200, {}, on(-388))
    await adjust(client, -7, on(-387))
    await undoLast(client, on(-380))

    const [from, to] = [addDays(today, -395), addDays(today, -385)]
    const table = await csv(`/payments/accountant?from=${from}&to=${to}&format=csv`)
    expect(table.slice(-6).map((row) => [row[3], row[7]])).toEqual([
      ['Vales pendientes al empezar', '4,00'],
      ['Vales emitidos', '15,17'],
      ['De ellos, bonificaciones', '2,53'],
      ['Vales gastados', '3,00'],
      ['Ajustes de vales', '-0,07'],
      [`Vales pendientes a ${formatDay(to)}`, '16,10'],
    ])
    const purchase = table.find((row) => row[9] === 'Pagado')
    expect([purchase[7], purchase[8], purchase[13]]).toEqual(['12,64', 'Vale', '2,53'])
    expect(await readCreditFigures(req, { from: '2020-01-01', to: '2020-12-31' })).toBeNull()

    const [headings, ...entries] = await csv('/spreadsheets/credit/export')
    const own = entries.filter((row) => row[headings.indexOf('Cliente')] === client.code)
    expect(own.map((row) => row[headings.indexOf('Importe')]).join(' ')).toBe(
      '4,00 15,17 15,17 -15,17 -1,00 -2,00 -0,07 2,00',
    )
  })

  test('after any sequence of moves, the balance is what was given less what was taken, and no entry changes', async () => {
    const move = fc.record({
      action: fc.constantFrom(
        'issue',
        'issue',
        'spend',
        'spend',
        'spend',
        'undoSpend',
        'undoPay',
        'undoPay',
        'adjust',
      ),
      cents: fc.integer({ min: 1, max: 1500 }),
      pick: fc.nat(),
    })
    const outcomes = new Set()
    await fc.assert(
      fc.asyncProperty(fc.array(move, { minLength: 25, maxLength: 25 }), async (moves) => {
        const client = await newClient({ email: null, noEmail: true })
        const [paid, spent] = [[], []]
        let [expected, before] = [0, []]
        for (const { action, cents, pick } of moves) {
          const [payment, spending] = [paid[pick % paid.length], spent[pick % spent.length]]
          const signed = pick % 2 ? cents : -cents
          const [change, work] = {
            issue: [
              cents + 100,
              async () => {
                const id = await importedDebt(client, { payoutCents: cents, bonusCents: 100 })
                await payInCredit(staff, { id, version: 1 })
                paid.push({ id, cents: cents + 100 })
              },
            ],
            spend: [-cents, () => spend(client, cents)],
            adjust: [signed, () => adjust(client, signed)],
            undoSpend: [-spending?.amountCents, () => undoSpending(staff, spending)],
            undoPay: [-payment?.cents, () => undoPayment(staff, { id: payment.id })],
          }[action]
          if (Number.isNaN(change)) continue

          const outcome = await codeOf(work())
          outcomes.add(`${action} ${outcome}`)
          if (action !== 'undoPay') expect(outcome).toBe(expected + change < 0 ? 'over_balance' : 'done')
          const ledger = await movementsOf(req, client.id)
          if (outcome === 'done') {
            expected += change
            if (action === 'spend') spent.push(ledger.at(-1))
            if (action === 'undoSpend') spent.splice(spent.indexOf(spending), 1)
            if (action === 'undoPay') paid.splice(paid.indexOf(payment), 1)
          }
          const after = await rows('select * from credit_entries where client_id = $1 order by id', [
            client.id,
          ])
          expect(after.slice(0, outcome === 'done' ? -1 : undefined)).toEqual(before)
          expect(balanceOf(ledger)).toBe(expected)
          expect(expected).toBeGreaterThanOrEqual(0)
          before = after
        }
      }),
      { seed: 1900, unbiased: true, numRuns: 5, endOnFailure: true },
    )
    expect([...outcomes]).toEqual(
      expect.arrayContaining([
        'undoPay done',
        'undoPay credit_spent',
        'spend over_balance',
        'undoSpend done',
      ]),
    )
    expect(await faults()).toEqual([])
  })

  describe.skipIf(!onServer)('at the same moment', () => {
    const atOnce = async (attempts) => (await Promise.all(attempts.map(codeOf))).sort()

    test('twenty tablets never overdraw one balance, and twenty retries of a press spend once', async () => {
      const client = await newClient({ email: null, noEmail: true })
      await adjust(client, 1000)
      expect(await atOnce(Array.from({ length: 20 }, () => spend(client, 300)))).toEqual([
        ...Array(3).fill('done'),
        ...Array(17).fill('over_balance'),
      ])
      const uid = randomUUID()
      expect(await atOnce(Array.from({ length: 20 }, () => spend(client, 10, { uid })))).toEqual(
        Array(20).fill('done'),
      )
      expect(await balance(client)).toBe(90)
    })

    test('credit is spent or taken back, and a bag is paid in cash or in credit, never both', async () => {
      for (let round = 0; round < 4; round += 1) {
        const client = await newClient({ email: null, noEmail: true })
        const [id, other] = [
          await importedDebt(client, { bonusCents: 200 }),
          await importedDebt(client, { bonusCents: 0 }),
        ]
        await payInCredit(staff, { id, version: 1 })
        expect([
          ['credit_spent', 'done'],
          ['done', 'over_balance'],
        ]).toContainEqual(await atOnce([spend(client, 1200), undoPayment(staff, { id })]))
        expect(await balance(client)).toBe(0)
        const both = [
          payInCredit(staff, { id: other, version: 1 }),
          markPaid(staff, { id: other, ...CASH_SEEN }),
        ]
        expect(await atOnce(both)).toEqual(['done', 'paid'])
      }
    })
  })
})
