// What a family receives when something has changed between queueing a letter and sending it.
import { afterAll, describe, expect, test } from 'vitest'

import { dayOf } from '@/domain/days'
import { queuesOf } from '@/domain/valuation/queues'
import { mailLink } from '@/features/accounts/use-cases/links'
import { mergeClients } from '@/features/clients/use-cases/merge-clients'
import { discardMail, retryMail } from '@/features/mail/use-cases/troubled-mail'
import { mailResult, markTold, renewLink } from '@/features/notifications/use-cases/contact-family'
import { sendDueReminders } from '@/features/notifications/use-cases/send-reminders'
import { giveAccount } from '@/features/payments/use-cases/choose-payment'
import { markPaid, undoPayment } from '@/features/payments/use-cases/mark-paid'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'
import { deleteValuation } from '@/features/valuations/use-cases/delete-valuation'
import { editHeader } from '@/features/valuations/use-cases/edit-header'
import { chooseLeftovers } from '@/features/valuations/use-cases/settle-leftovers'
import { takeStep } from '@/features/valuations/use-cases/take-step'
import { up as classifyUnsent } from '@/migrations/20261226_090745_unsent_results'
import { inTransaction } from '@/platform/database/transaction'
import { runDueJobs } from '@/platform/runtime/jobs'

import { countTroubledMail } from '../support/chores'
import { linkIn, startSmtp } from '../support/smtp'
import { withSettings } from '../support/storage'

const smtp = await startSmtp()
afterAll(() => smtp.down())
withSettings({ SMTP_URL: smtp.url })
const {
  CASH_SEEN,
  daysLater,
  IBAN,
  newAccount,
  newClient,
  now,
  openBag,
  owedBag,
  sentBag,
  staff,
  stored,
  uniqueEmail,
} = await import('../support/records')
const { payload, req, rows } = await import('../support/shop')

const [RECEIVED, OFFER] = ['Hemos recibido tu bolsa', 'Tu valoración está lista']
const CORRECTED = 'Hemos corregido tu oferta'
const NOTHING = 'Esta vez no hemos podido aceptar tu ropa'

/** Runs every job as if its wait were over, and gives the subjects that an address has had so far. */
async function subjectsTo(address) {
  await rows('update payload_jobs set wait_until = null')
  await runDueJobs(payload)
  return smtp.to(address).map(({ subject }) => subject)
}

async function steps(id, ...names) {
  for (const step of names) await takeStep(staff, { id, step })
}

const answer = (id, word) => answerOffer(staff, { id, answer: word, version: 1, channel: 'telefono' })
const inDays = (days) => daysLater(staff, days).now
const change = ({ id }, data) =>
  payload.update({ collection: 'clients', id, data, overrideAccess: false, user: staff.req.user })
const toTell = async (id) => queuesOf(await stored(id), dayOf(now)).includes('avisar')
const mailOf = async (id) =>
  (await rows('select id, status, attempts::int from mails where valuation_id = $1 order by id', [id]))[0]

describe('a letter that has stopped being true is not sent', () => {
  test.each([
    ['withdrawn', (id) => steps(id, 'correct'), []],
    ['corrected', (id) => steps(id, 'correct', 'send'), [CORRECTED]],
    ['corrected twice', (id) => steps(id, 'correct', 'send', 'correct', 'send'), [CORRECTED]],
    ['deleted', (id) => deleteValuation(staff, { id }), []],
    ['answered', (id) => answer(id, 'accept'), []],
  ])('an offer that was %s', async (_, meanwhile, subjects) => {
    const client = await newClient()
    await meanwhile(await sentBag(client))
    expect(await subjectsTo(client.email)).toEqual(subjects)
  })

  test('«Te hemos pagado» after an undo, and it comes once when paid again', async () => {
    const client = await newClient()
    const id = await owedBag(client)
    const pay = () => markPaid(staff, { id, ...CASH_SEEN })
    await pay()
    await undoPayment(staff, { id })
    expect(await subjectsTo(client.email)).toEqual([])

    await pay()
    await undoPayment(staff, { id })
    await pay()
    expect(await subjectsTo(client.email)).toEqual(['Te hemos pagado tu valoración'])
  })

  test('an account that has been replaced', async () => {
    const client = await newClient()
    const id = await owedBag(client)
    for (const iban of ['ES7921000813610123456789', IBAN])
      await giveAccount(staff, { id, iban, accountHolder: 'Una' })
    expect(await subjectsTo(client.email)).toEqual(['Hemos guardado tu cuenta bancaria'])
    expect(smtp.to(client.email)[0].text).toContain('1332')
  })

  test('the receipt of a bag that was another family’s', async () => {
    const [wrong, right] = [await newClient(), await newClient()]
    const id = await openBag(wrong)
    await editHeader(staff, { id, client: right.id, date: dayOf(now), receivedCount: 5 })
    expect([await subjectsTo(wrong.email), await subjectsTo(right.email)]).toEqual([[], []])
  })

  test('«nothing accepted» for a bag that was reopened', async () => {
    const client = await newClient()
    const id = await openBag(client)
    await subjectsTo(client.email)
    await steps(id, 'closeEmpty', 'reopen')
    expect(await subjectsTo(client.email)).toEqual([RECEIVED])
  })

  test('a reminder of what the family has since done', async () => {
    const client = await newClient()
    const id = await sentBag(client)
    await subjectsTo(client.email)
    await sendDueReminders(req, inDays(8))
    await answer(id, 'reject')
    await sendDueReminders(req, inDays(8))
    await chooseLeftovers(staff, { id, choice: 'reciclar', shelf: 5 })
    expect(await subjectsTo(client.email)).toEqual([OFFER])
    expect(await rows('select kind, status from mails where valuation_id = $1 order by id', [id])).toEqual([
      { kind: 'offer', status: 'sent' },
      { kind: 'answerReminder', status: 'expired' },
      { kind: 'collectReminder', status: 'expired' },
    ])
  })

  test('a sign-in link that a newer one has replaced', async () => {
    const user = await newAccount()
    for (const at of [now, inDays(0.01)])
      await inTransaction(req, (inner) => mailLink(inner, 'recovery', user, at))
    expect(await subjectsTo(user.email)).toHaveLength(1)
  })
})

describe('a letter leaves as things stand', () => {
  test('with the link that replaced a revoked one', async () => {
    const client = await newClient()
    const id = await sentBag(client)
    await renewLink(staff, { id })
    await subjectsTo(client.email)
    expect(linkIn(smtp.to(client.email)[0])).toContain(`/v/${(await stored(id)).linkToken}`)
  })

  test('to the client that its own was merged into', async () => {
    const [survivor, duplicate] = [await newClient(), await newClient()]
    await sentBag(duplicate)
    await mergeClients(staff, { survivor: survivor.id, duplicate: duplicate.id })
    expect([await subjectsTo(survivor.email), await subjectsTo(duplicate.email)]).toEqual([[OFFER], []])
  })

  test('or, with no address left, puts the bag in «Por avisar»', async () => {
    const client = await newClient()
    const id = await sentBag(client)
    await change(client, { email: null, noEmail: true })
    expect([await subjectsTo(client.email), await toTell(id)]).toEqual([[], true])
    await expect(mailResult(staff, { id })).rejects.toMatchObject({ code: 'no_email' })

    await change(client, { email: client.email, noEmail: false })
    await mailResult(staff, { id })
    expect([await subjectsTo(client.email), await toTell(id)]).toEqual([[OFFER], false])
  })

  test('and an offer that is mailed again takes the place of one that failed', async () => {
    const client = await newClient()
    smtp.refusals.set(client.email, 550)
    const id = await sentBag(client)
    await subjectsTo(client.email)
    expect(await countTroubledMail(staff.req)).toBe(1)

    const email = uniqueEmail()
    await change(client, { email })
    await mailResult(staff, { id })
    await retryMail(staff.req, (await mailOf(id)).id)
    expect([await subjectsTo(email), await countTroubledMail(staff.req)]).toEqual([[OFFER], 0])

    await answer(id, 'accept')
    await expect(mailResult(staff, { id })).rejects.toMatchObject({ code: 'nothing_to_tell' })
  })
})

test.each([
  ['to answer', () => undefined],
  ['to collect', (id) => answer(id, 'reject')],
])('a discarded reminder %s is left to staff in «Por avisar», and not mailed again', async (_, meanwhile) => {
  const client = await newClient()
  const id = await sentBag(client)
  await subjectsTo(client.email)
  await meanwhile(id)
  const later = daysLater(staff, 8)
  const waits = async () => queuesOf(await stored(id), dayOf(later.now)).includes('avisar')
  const reminders = () => rows("select id from mails where valuation_id = $1 and kind <> 'offer'", [id])
  smtp.refusals.set(client.email, 550)
  await sendDueReminders(req, later.now)
  await subjectsTo(client.email)
  expect(await waits()).toBe(false)

  await discardMail(staff.req, (await reminders())[0].id)
  await sendDueReminders(req, later.now)
  expect([await waits(), await reminders()]).toEqual([true, []])
  await markTold(later, { id })
  expect(await waits()).toBe(false)
})

describe('a family’s letters', () => {
  test('leave in order, though the first has the longer wait, and hold up no other family', async () => {
    const [client, other] = [await newClient(), await newClient()]
    smtp.refusals.set(client.email, 451)
    const first = await openBag(client)
    await runDueJobs(payload)
    await rows("update payload_jobs set wait_until = now() + interval '3 hours'")
    await sentBag(client)
    await sentBag(other)
    await runDueJobs(payload)
    expect([smtp.to(other.email).length, (await mailOf(first)).attempts]).toEqual([1, 1])

    smtp.refusals.delete(client.email)
    await steps(await openBag(client), 'closeEmpty')
    await runDueJobs(payload)
    expect(smtp.to(client.email).map(({ subject }) => subject)).toEqual([RECEIVED, OFFER, NOTHING])
    expect(await subjectsTo(client.email)).toHaveLength(3)
  })

  test('do not wait for one that failed for good', async () => {
    const client = await newClient()
    smtp.refusals.set(client.email, 550)
    const first = await openBag(client)
    await subjectsTo(client.email)
    smtp.refusals.delete(client.email)
    await sentBag(client)
    expect([await subjectsTo(client.email), (await mailOf(first)).status]).toEqual([[OFFER], 'failed'])
  })
})

test('what the earlier release queued still leaves, to today’s address, unless it is a withdrawn offer', async () => {
  const client = await newClient()
  await openBag(client)
  await steps(await sentBag(client), 'correct', 'send')
  await deleteValuation(staff, { id: await sentBag(client) })
  const empty = await openBag(client)
  await rows('delete from mails where valuation_id = $1', [empty])
  await steps(empty, 'closeEmpty')
  const content = {
    html: '<p>De antes</p>',
    text: 'De antes',
    senderName: 'Berriro',
    messageId: '<1@localhost>',
  }
  await rows(
    `update mails set kind = null, content = $2, tells_version = case when kind <> 'received' then tells_version end
     where client_id = $1`,
    [client.id, payload.encrypt(JSON.stringify(content))],
  )

  await classifyUnsent({ db: payload.db.drizzle })
  const email = uniqueEmail()
  await change(client, { email })
  expect(await subjectsTo(email)).toEqual([RECEIVED, CORRECTED, NOTHING])
  expect(smtp.to(email)[0].text).toContain('De antes')
})
