import { afterAll, expect, test } from 'vitest'

import { addDays, dayOf } from '@/domain/days'
import { WEEKDAYS } from '@/domain/opening/hours'
import { sendMessage } from '@/features/contact/use-cases/send-message'
import { currentWait } from '@/features/intake/queries/expected-date'
import { markTold } from '@/features/notifications/use-cases/contact-family'
import { sendDueReminders } from '@/features/notifications/use-cases/send-reminders'
import { markPaid, undoPayment } from '@/features/payments/use-cases/mark-paid'
import { readChores } from '@/features/today/queries/read-chores'
import { readMonth } from '@/features/today/queries/read-month'
import { readQueues } from '@/features/today/queries/read-queues'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'
import { runDueJobs } from '@/platform/runtime/jobs'

import { startSmtp } from '../support/smtp'
import { withSettings } from '../support/storage'

const smtp = await startSmtp()
afterAll(() => smtp.down())
withSettings({ SMTP_URL: smtp.url, MAIL_FROM: 'hola@example.com' })
const { CASH_SEEN, daysLater, newClient, now, openBag, owedBag, sentBag, staff, stored } =
  await import('../support/records')
const { payload, req, rows } = await import('../support/shop')

const today = dayOf(now)

async function queuesWith(id, days = 0) {
  const queues = await readQueues(staff.req, addDays(today, days), 'avisar')
  return queues
    .filter(({ rows }) => rows.some(({ valuation }) => valuation.id === id))
    .map(({ queue }) => queue)
}

/** Two processes at once. */
async function remindOn(day) {
  await Promise.all([1, 2].map(() => sendDueReminders(req, daysLater(staff, day).now)))
  await runDueJobs(payload)
}

test('the month counts what was paid, not what was voided, and queues put the oldest first', async () => {
  const client = await newClient({ email: null })
  const [paid, voided] = [await owedBag(client), await owedBag(client)]
  for (const id of [paid, voided]) await markPaid(staff, { id, ...CASH_SEEN })
  await undoPayment(staff, { id: voided })
  const [recent, old] = [await openBag(client), await openBag(client, { date: addDays(today, -40) })]

  const month = await readMonth(staff.req, today)
  expect(month).toMatchObject({ bags: 3, garmentsBought: 4, paidCents: 1264, owedCents: 1264 })
  expect(month.weeks.at(-1)).toMatchObject({ received: 3, valued: 2 })
  const [toValue] = await readQueues(staff.req, today)
  expect(toValue.rows.map(({ valuation }) => valuation.id)).toEqual([old, recent])
})

test('an offer is mailed with its private link, and each deadline then gets one reminder', async () => {
  const client = await newClient()
  const id = await sentBag(client)
  const subjects = () => smtp.to(client.email).map(({ subject }) => subject)
  expect(await queuesWith(id)).toEqual(['respuesta'])

  await remindOn(5)
  expect(subjects()).toEqual(['Tu valoración está lista'])
  for (const day of [8, 9]) await remindOn(day)
  await answerOffer(daysLater(staff, 10), { id, answer: 'reject', version: 1, channel: 'telefono' })
  for (const day of [11, 18, 19]) await remindOn(day)

  expect(subjects().slice(1)).toEqual([
    'Tu oferta sigue esperando respuesta',
    'Aún tenemos ropa tuya en la tienda',
  ])
  const { linkToken } = await stored(id)
  for (const { text } of smtp.to(client.email)) expect(text).toContain(`/v/${linkToken}`)
})

test.each([{ email: null }, { sample: true }])(
  'where mail cannot reach a family (%j), the offer and then its reminder wait for staff',
  async (unreachable) => {
    const id = await sentBag(await newClient(unreachable))
    expect(await queuesWith(id)).toEqual(['avisar'])
    await markTold(staff, { id })
    await remindOn(8)
    expect(await queuesWith(id, 8)).toEqual(['avisar', 'respuesta'])
    await markTold(daysLater(staff, 8), { id })
    expect(await queuesWith(id, 9)).toEqual(['respuesta'])
    expect(await queuesWith(id, 16)).toEqual(['vencidas'])
  },
)

test('the date given at intake follows the queue and the recent pace, and skips the days the shop is shut', async () => {
  const client = await newClient({ email: null })
  const hours = Object.fromEntries(WEEKDAYS.map((weekday) => [weekday, '9:00-13:00']))
  const closures = [{ from: addDays(today, 14), to: addDays(today, 15) }]
  await payload.updateGlobal({ slug: 'shop', data: { hours, holidays: '', closures } })
  // Five bags valued this week and two waiting: with seven more, the next one is the tenth.
  for (let bag = 0; bag < 7; bag += 1) await openBag(client)
  expect(await currentWait(req, today)).toBe(14)
  expect((await stored(await openBag(client))).expectedOn).toBe(addDays(today, 16))
})

test('unread messages, failed mail and what is still to set up are listed until they are seen to', async () => {
  const listed = async () =>
    Object.fromEntries(
      (await readChores(staff.req)).map(({ title, chores }) => [title, chores.map(({ name }) => name)]),
    )
  for (const name of ['Primera', 'Segunda'])
    await sendMessage(req, { name, email: 'madre@example.com', message: '¿Tenéis abrigos?' })
  const [failed] = await rows(`update mails set status = 'failed' where id = 1 returning "to"`)

  const before = await listed()
  expect(before).toMatchObject({
    'Mensajes nuevos': ['Primera', 'Segunda'],
    'Correos que no salen': [failed.to],
  })

  await rows('update messages set read = true')
  const after = await listed()
  expect(after['Mensajes nuevos']).toEqual([])
})
