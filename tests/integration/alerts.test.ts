import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'

import { monthOf } from '@/domain/alerts'
import { addDays, addMonths, dayOf, mondayOf, startOf } from '@/domain/days'
import { applyEmailChange } from '@/features/accounts/use-cases/change-email'
import { countWaiting } from '@/features/alerts/queries/count-waiting'
import { alertsOf } from '@/features/alerts/queries/find-alerts'
import { addOwnAlert, askForAlert } from '@/features/alerts/use-cases/ask-for-alert'
import { changeAlerts, unsubscribe } from '@/features/alerts/use-cases/change-alerts'
import { sendWeeklyMail } from '@/features/alerts/use-cases/send-weekly-mail'
import { storeWishes } from '@/features/alerts/use-cases/store-wishes'
import { holdGarment } from '@/features/garments/use-cases/hold-garment'
import { collectData } from '@/features/privacy/queries/collect-data'
import { findSubject } from '@/features/privacy/queries/subject'
import { erase } from '@/features/privacy/use-cases/erase'
import { expireOldData } from '@/features/privacy/use-cases/expire-old-data'
import { removeSampleData } from '@/features/sample-data/use-cases/remove-sample-data'
import { inTransaction } from '@/platform/database/transaction'
import { runDueJobs } from '@/platform/runtime/jobs'

import { newFamily, now, sentBag, staff, uniqueEmail } from '../support/records'
import { payload, req, rows } from '../support/shop'
import { linkIn, startSmtp } from '../support/smtp'
import { onServer } from '../support/storage'

const smtp = await startSmtp()
vi.stubEnv('SMTP_URL', smtp.url)
afterAll(async () => {
  vi.unstubAllEnvs()
  await smtp.down()
})

beforeEach(async () => {
  await rows('delete from alerts; delete from rate_limits; delete from mails; delete from payload_jobs')
  await rows('update products set active = false')
  smtp.received.length = 0
  smtp.refusals.clear()
})

const MONDAY = addDays(mondayOf(dayOf(now)), 7)
const at = (day, hour = 13) => new Date(startOf(day).getTime() + hour * 3_600_000)
const bornBefore = (day, months) => monthOf(addMonths(day, -months))
const SMALL = { size: '3-6 meses' }

async function subscribe(wishes = [SMALL], more = {}, when = now) {
  const email = uniqueEmail()
  const request = { email, wishes, confirmed: true, ...more }
  return { email, token: await inTransaction(req, (inner) => storeWishes(inner, request, when)) }
}

function arrive(name, fields = {}) {
  const data = { name, ...SMALL, condition: 'bueno', priceCents: 450, publishOn: MONDAY, ...fields }
  return payload.create({ collection: 'products', data })
}

const sell = ({ id }) => payload.update({ collection: 'products', id, data: { sold: true } })

/** A mail server that runs `meanwhile` before it takes each message. */
async function slowServer(meanwhile) {
  const onMailFrom = (_, __, done) => meanwhile().then(() => done(), done)
  const server = await startSmtp({ disabledCommands: ['AUTH', 'STARTTLS'], onMailFrom })
  vi.stubEnv('SMTP_URL', server.url)
  onTestFinished(() => {
    vi.stubEnv('SMTP_URL', smtp.url)
    return server.down()
  })
  return server
}

describe('asking', () => {
  const form = (fields = {}) => ({ by: 'size', '3-6 meses': 'on', email: 'Ama@Example.com ', ...fields })
  const confirmed = async () => (await alertsOf(req, 'ama@example.com')).map((each) => !!each.confirmedAt)

  test.each([
    [{ email: 'sin-arroba' }, 'El email no es válido'],
    [{ '3-6 meses': '' }, 'Marca al menos una talla'],
    [{ by: 'age', birthMonth: '' }, 'Elige el mes'],
    [{ by: 'age', birthMonth: bornBefore(dayOf(now), 36) }, 'hasta los 3 años'],
    [{ by: 'age', birthMonth: bornBefore(dayOf(now), -10) }, 'desde el embarazo'],
  ])('%j is refused', (fields, complaint) =>
    expect(askForAlert(req, form(fields), now)).rejects.toThrow(complaint),
  )

  test('a program that fills in the hidden field is ignored', async () => {
    await askForAlert(req, form({ website: 'x' }), now)
    expect(await rows('select id from alerts union select id from mails')).toEqual([])
  })

  test('nothing starts until it is confirmed, and only what was on screen is', async () => {
    await askForAlert(req, form(), now)
    await runDueJobs(payload)
    const token = linkIn(smtp.received[0]).split('/').at(-1)
    await arrive('Body')
    await sendWeeklyMail(req, at(MONDAY))
    expect(smtp.received).toHaveLength(1)

    const [{ id }] = await alertsOf(req, 'ama@example.com')
    await askForAlert(req, form({ '24-36 meses': 'on' }), now)
    const stranger = await subscribe()
    for (const step of ['confirm', 'remove'])
      await changeAlerts(req, { token: stranger.token, step, ids: String(id) }, now)
    expect(await confirmed()).toEqual([false, false])
    await changeAlerts(req, { token, step: 'confirm', ids: String(id) }, now)
    expect(await confirmed()).toEqual([true, false])

    // Whoever is on the list is sent the same as a newcomer, and stays on it.
    await askForAlert(req, form(), now)
    await runDueJobs(payload)
    expect(smtp.received.map(({ text }) => text)).toEqual(Array(3).fill(smtp.received[0].text))
    expect(await confirmed()).toEqual([true, false])
    await expect(askForAlert(req, form(), now)).rejects.toThrow('Demasiados intentos')
  })
})

describe('the weekly mail', () => {
  test("shows what is new and can be bought in the child's size and the next, once a week", async () => {
    const { email, token } = await subscribe([{ birthMonth: bornBefore(MONDAY, 4) }, SMALL])
    await arrive('<b>Pelele</b>')
    await arrive('Jersey', { size: '6-9 meses', type: 'outlet', outletPriceCents: 300 })
    await arrive('Babero', { size: '0-24 meses' })
    await arrive('No: pequeño', { size: '0-3 meses' })
    await arrive('No: futuro', { publishOn: addDays(MONDAY, 3) })
    await sell(await arrive('No: vendido'))
    const held = await arrive('No: reservado')
    const [{ garment_id: id }] = await rows('select garment_id from products where id = $1', [held.id])
    await holdGarment(staff, { id, name: 'Otra' })

    await sendWeeklyMail(req, at(MONDAY, 9))
    expect(smtp.received).toEqual([])
    await sendWeeklyMail(req, at(MONDAY))
    const [mail] = smtp.to(email)
    expect(mail.subject).toBe('Novedades de 3-6 y 6-9 meses')
    expect(mail.text).toMatch(/3 prendas[^]*Babero[^]*Jersey\n6-9 meses · 3,00[^]*<b>Pelele/)
    expect(mail.text).toContain('/prendas?talla=3-6&talla=6-9')
    expect(mail.html).not.toMatch(/No: |<b>/)
    expect(mail.headers.get('list')).toMatchObject({
      unsubscribe: { url: expect.stringMatching(`/avisame/${token}/baja$`) },
      'unsubscribe-post': { name: 'List-Unsubscribe=One-Click' },
    })

    await arrive('Tardío', { publishOn: addDays(MONDAY, 1) })
    for (const days of [0, 1, 3]) await sendWeeklyMail(req, at(addDays(MONDAY, days), 14))
    expect(smtp.received).toHaveLength(1)
    for (const days of [7, 14]) await sendWeeklyMail(req, at(addDays(MONDAY, days)))
    expect(smtp.received).toHaveLength(2)
    expect(smtp.received[1].text).toMatch(/2 prendas[^]*futuro[^]*Tardío/)

    await unsubscribe(req, token)
    expect(await alertsOf(req, email)).toEqual([])
  })

  test.each([false, true])(
    'offers to buy the outgrown size once, unless intake is paused: %s',
    async (paused) => {
      await payload.updateGlobal({ slug: 'wanted', data: { paused } })
      onTestFinished(() => payload.updateGlobal({ slug: 'wanted', data: { paused: false } }))
      const later = addDays(MONDAY, 35)
      await subscribe([{ birthMonth: bornBefore(later, 3) }], {}, at(MONDAY))
      for (const day of [later, addDays(later, 7)]) {
        await arrive('Body', { publishOn: day })
        await sendWeeklyMail(req, at(day))
      }
      const offers = smtp.received.map(({ text }) => /la ropa de 0-3 meses .* te la compramos/.test(text))
      expect(offers).toEqual([!paused, false])
    },
  )

  test('is written as it leaves: what sells or is cancelled during a turn is not sent', async () => {
    const product = await arrive('Body')
    await subscribe()
    await subscribe()
    const selling = await slowServer(() => sell(product))
    await sendWeeklyMail(req, at(MONDAY))
    expect(selling.received).toHaveLength(1)

    await arrive('Otro')
    await subscribe()
    const cancelling = await slowServer(() => rows('delete from alerts'))
    await sendWeeklyMail(req, at(MONDAY, 14))
    expect(cancelling.received).toHaveLength(1)
  })

  test('waits for a mail server that is down, and gives up only on an address that does not exist', async () => {
    await arrive('Body')
    const [good, gone, busy] = [await subscribe(), await subscribe(), await subscribe()]
    await smtp.down()
    await sendWeeklyMail(req, at(MONDAY))
    await smtp.up()
    smtp.refusals.set(gone.email, 550).set(busy.email, 451)
    const waiting = async () => (await rows('select email from alerts where mailed_at is null')).length
    expect(await waiting()).toBe(3)
    while ((await waiting()) > 1) await sendWeeklyMail(req, at(MONDAY))
    smtp.refusals.clear()
    await sendWeeklyMail(req, at(addDays(MONDAY, 1), 9))
    expect(smtp.received.flatMap(({ recipients }) => recipients)).toEqual([good.email, busy.email])
  })

  test("does not hold up an offer's mail", async () => {
    await arrive('Body')
    await subscribe()
    const { client } = await newFamily()
    let offered = false
    const server = await slowServer(async () => {
      if (offered) return
      offered = true
      await sentBag(client)
      await runDueJobs(payload)
    })
    await sendWeeklyMail(req, at(MONDAY))
    expect(server.received.map(({ recipients }) => recipients[0] === client.email)).toEqual([true, false])
  })

  test.skipIf(!onServer)(
    'leaves once when turns run at once on separate connections, with no lock',
    async () => {
      await arrive('Body')
      const emails = []
      while (emails.length < 6) emails.push((await subscribe()).email)
      await Promise.all([1, 2, 3].map(() => sendWeeklyMail(req, at(MONDAY))))
      await sendWeeklyMail(req, at(MONDAY))
      expect(smtp.received.flatMap(({ recipients }) => recipients).sort()).toEqual(emails.sort())
    },
  )

  test('on trial reaches no real address, and sample alerts go with the trial', async () => {
    const [real, sample] = [await subscribe(), await subscribe([SMALL], { sample: true })]
    await rows('update counters set before_trial = next')
    await arrive('De práctica')
    await sendWeeklyMail(req, at(MONDAY))
    expect(smtp.received).toEqual([])
    expect(await rows('select email from alerts where mailed_at is not null')).toEqual([
      { email: sample.email },
    ])
    await removeSampleData(req)
    expect(await rows('select email from alerts')).toEqual([{ email: real.email }])
  })
})

test('staff count each confirmed address once for a size', async () => {
  await subscribe([SMALL, { birthMonth: bornBefore(dayOf(now), 4) }, { size: '24-36 meses' }])
  await subscribe([{ birthMonth: bornBefore(dayOf(now), -2) }, SMALL])
  await subscribe([SMALL], { confirmed: false })
  expect((await countWaiting(req, dayOf(now))).map(({ count }) => count)).toEqual([1, 2, 0, 0, 0, 0, 1])
})

test("an account's alert starts at once, follows its address, and is in its download and its erasure", async () => {
  const family = await newFamily()
  const other = await subscribe()
  await addOwnAlert(family.req, { by: 'size', '6-9 meses': 'on', email: other.email }, now)
  const email = uniqueEmail()
  await inTransaction(req, (inner) => applyEmailChange(inner, family.user, email))

  const whose = { account: family.user.id }
  expect((await collectData(req, whose, now))['Tus avisos de novedades']).toMatchObject([
    { Email: email, Talla: '6-9 meses', 'Confirmado el': expect.anything() },
  ])
  await inTransaction(req, async (inner) => erase(inner, await findSubject(inner, whose), now))
  expect(await rows('select email from alerts')).toEqual([{ email: other.email }])
})

test('an alert is deleted unconfirmed after a week, at 36 months of age, or after 36 months', async () => {
  const today = dayOf(now)
  const kept = [
    await subscribe([SMALL], { confirmed: false }, at(addDays(today, -6))),
    await subscribe([{ birthMonth: bornBefore(today, 35) }], {}, at(addMonths(today, -40))),
    await subscribe([SMALL], {}, at(addMonths(today, -35))),
  ]
  await subscribe([SMALL], { confirmed: false }, at(addDays(today, -8)))
  await subscribe([{ birthMonth: bornBefore(today, 36) }])
  await subscribe([SMALL], {}, at(addMonths(today, -37)))
  await expireOldData(req, now)
  expect(await rows('select email, token from alerts order by id')).toEqual(kept)
})
