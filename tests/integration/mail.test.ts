import { readdirSync } from 'node:fs'
import path from 'node:path'

import { afterAll, describe, expect, test } from 'vitest'

import { dayOf } from '@/domain/days'
import { queuesOf } from '@/domain/valuation/queues'
import { queueMail } from '@/features/mail/use-cases/queue-mail'
import { MAX_ATTEMPTS } from '@/features/mail/use-cases/send-mail'
import { discardMail, retryMail } from '@/features/mail/use-cases/troubled-mail'
import { noteWhatsAppOpened } from '@/features/notifications/use-cases/contact-family'
import { offerTexts } from '@/features/offers/texts/texts'
import { giveAccount } from '@/features/payments/use-cases/choose-payment'
import { markPaid } from '@/features/payments/use-cases/mark-paid'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'
import { handOver } from '@/features/valuations/use-cases/settle-leftovers'
import { takeStep } from '@/features/valuations/use-cases/take-step'
import { inTransaction } from '@/platform/database/transaction'
import { runDueJobs } from '@/platform/runtime/jobs'

import { countTroubledMail } from '../support/chores'
import { startSmtp } from '../support/smtp'
import { withSettings } from '../support/storage'

const smtp = await startSmtp()
afterAll(() => smtp.down())
withSettings({ SMTP_URL: smtp.url, MAIL_FROM: 'hola@example.com' })
const { IBAN, line, newClient, openBag, sentBag, staff, stored, uniqueEmail } =
  await import('../support/records')
const { complaintsOf, payload, req, rows } = await import('../support/shop')

const LETTER = { subject: 'Prueba', paragraphs: ['Hola'] }

async function deliveredTo(address) {
  await runDueJobs(payload)
  return smtp.to(address)
}

/** As if every back-off had run out. */
async function later() {
  await rows('update payload_jobs set wait_until = null')
  await runDueJobs(payload)
}

describe('about a valuation', () => {
  test('each piece of news is one message, with a text part and no price or code', async () => {
    const client = await newClient()
    const id = await openBag(client, { lines: [line(), line()] })
    const step = (name) => () => takeStep(staff, { id, step: name })
    let empty
    for (const change of [
      ...['send', 'send', 'correct', 'send'].map(step),
      () => answerOffer(staff, { id, answer: 'accept', version: 2, channel: 'mostrador' }),
      () => giveAccount(staff, { id, iban: IBAN, accountHolder: 'Una' }),
      () => giveAccount(staff, { id, iban: IBAN, accountHolder: 'Otra' }),
      () => markPaid(staff, { id, version: 2, method: 'transferencia', iban: IBAN }),
      async () => (empty = await openBag(client)),
      () => takeStep(staff, { id: empty, step: 'closeEmpty' }),
    ]) {
      await runDueJobs(payload)
      await change()
    }

    const messages = await deliveredTo(client.email)
    expect(messages.map(({ subject }) => subject)).toEqual([
      'Hemos recibido tu bolsa',
      'Tu valoración está lista',
      'Hemos corregido tu oferta',
      'Hemos guardado tu cuenta bancaria',
      'Te hemos pagado tu valoración',
      'Hemos recibido tu bolsa',
      'Esta vez no hemos podido aceptar tu ropa',
    ])
    expect(messages[0].text).not.toContain('12,64')
    expect(messages[1].text).toMatch(/12,64\s€[^]*Prendas aceptadas: 2/)
    expect(messages[6].text).toContain('Pasado el plazo, podemos llevar a reciclar')
    expect(messages[3].text).toContain('ES•• •••• 1332')
    expect(messages.map(({ html }) => html).join()).not.toMatch(new RegExp(`19,99|39,98|\\bPA1\\b|${IBAN}`))
    expect(await rows('select distinct status, content from mails')).toEqual([
      { status: 'sent', content: null },
    ])
  })

  test.each([
    ['eu', 'Zure balorazioa prest dago', '12,64'],
    ['en', 'Your valuation is ready', '€12.64'],
    ['fr', 'Votre estimation est prête', '12,64'],
  ])('a client whose language is %s reads it', async (language, subject, amount) => {
    const client = await newClient({ language })
    await sentBag(client)
    const messages = await deliveredTo(client.email)
    expect(messages).toMatchObject([
      { subject, text: expect.stringContaining(amount), html: expect.stringContaining(`lang="${language}"`) },
    ])
    expect(messages[0].text, 'the Spanish button').toContain(offerTexts.es.answer.buttons.accept)
  })

  test('staff can edit the wording, and typed text stays text in HTML and headers', async () => {
    const edit = (offer) => payload.updateGlobal({ slug: 'mail-texts', data: { es: { offer } } })
    expect(await complaintsOf(edit({ subject: 'Hola {nombr}' }))).toEqual({
      'es.offer.subject': expect.stringContaining('{nombr} no existe'),
    })
    await edit({ subject: 'Para {nombre}', body: '<b>{importe}</b> para {nombre}' })
    await payload.updateGlobal({ slug: 'shop', data: { name: 'Txiki, "la <tienda>"' } })

    const client = await newClient({ contact: '<img src=x>{importe}\r\nBcc: otra@example.com' })
    await sentBag(client)
    const [message] = await deliveredTo(client.email)
    expect(message).toMatchObject({
      recipients: [client.email],
      subject: 'Para <img src=x>{importe} Bcc: otra@example.com',
    })
    expect(message.from.value).toEqual([{ name: 'Txiki, "la <tienda>"', address: 'hola@example.com' }])
    expect(message.html).toContain('&lt;b&gt;12,64')
    expect(message.html).not.toMatch(/<img|<b>|<tienda>/)

    await edit({ subject: '', body: ' ' })
    await sentBag(client)
    expect((await deliveredTo(client.email))[1].subject).toBe('Tu valoración está lista')
  })

  test('a client without e-mail gets none, and a sample one gets a file', async () => {
    const sample = await newClient({ sample: true })
    const before = smtp.received.length
    await sentBag(await newClient({ email: null, noEmail: true }))
    await sentBag(sample)
    await runDueJobs(payload)
    expect(smtp.received).toHaveLength(before)
    expect(readdirSync(path.join(process.env.DATA_DIR, 'mail'))).toEqual([expect.stringMatching(/\.eml$/)])
  })
})

describe('the queue', () => {
  const queue = (to, options = {}) => inTransaction(req, (inner) => queueMail(inner, to, LETTER, options))

  test('a message is stored with its change or not at all', async () => {
    const to = uniqueEmail()
    const failing = inTransaction(req, (inner) =>
      queueMail(inner, to, LETTER).then(() => Promise.reject(new Error('later step'))),
    )
    await expect(failing).rejects.toThrow('later step')
    expect(await deliveredTo(to)).toEqual([])
  })

  test('a dead mail server undoes no offer; waits grow, staff are shown, and a retry delivers once', async () => {
    await smtp.down()
    const client = await newClient()
    expect((await stored(await sentBag(client))).offerVersion).toBe(1)

    const waits = []
    for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt += 1) {
      await later()
      const [job] = await rows(
        'select extract(epoch from wait_until - updated_at)::float8 as wait from payload_jobs',
      )
      if (job) waits.push(job.wait)
      expect(await countTroubledMail(staff.req)).toBe(attempt < 2 ? 0 : 1)
    }
    expect(waits).toHaveLength(MAX_ATTEMPTS - 1)
    expect(waits.at(-1)).toBeGreaterThan(waits[0] * 1000)
    const [failed] = await rows("select id, last_error from mails where status = 'failed'")
    expect(failed.last_error).toContain('ECONNREFUSED')

    await smtp.up()
    await retryMail(staff.req, failed.id)
    await retryMail(staff.req, failed.id)
    expect(await deliveredTo(client.email)).toHaveLength(1)
    expect(await countTroubledMail(staff.req)).toBe(0)
  })

  test('a job that a crash left marked as running is run', async () => {
    const to = uniqueEmail()
    await queue(to)
    await rows('update payload_jobs set processing = true')
    expect(await deliveredTo(to)).toHaveLength(1)
  })

  test.skipIf(!process.env.DATABASE_URL)('simultaneous runners send each message once', async () => {
    const to = uniqueEmail()
    for (let n = 0; n < 8; n += 1) await queue(to)
    await Promise.all([1, 2, 3, 4].map(() => runDueJobs(payload)))
    expect(smtp.to(to)).toHaveLength(8)
  })

  test('a message whose link has died meanwhile is not sent', async () => {
    const to = uniqueEmail()
    await queue(to, { expiresAt: '2020-01-01T00:00:00.000Z' })
    expect(await deliveredTo(to)).toEqual([])
  })
})

describe('discarding a message', () => {
  const toTell = async (id) => queuesOf(await stored(id), dayOf(new Date())).includes('avisar')
  async function discard(id, subject) {
    const [mail] = await rows(
      "update mails set status = 'failed' where valuation_id = $1 and subject = $2 returning id",
      [id, subject],
    )
    await discardMail(staff.req, mail.id)
  }

  test('that told a result puts the bag back in «Por avisar»', async () => {
    const [offered, empty] = [await sentBag(await newClient()), await openBag(await newClient())]
    await takeStep(staff, { id: empty, step: 'closeEmpty' })
    await discard(empty, 'Hemos recibido tu bolsa')
    expect([await toTell(offered), await toTell(empty)]).toEqual([false, false])

    await discard(offered, 'Tu valoración está lista')
    await discard(empty, 'Esta vez no hemos podido aceptar tu ropa')
    expect([await toTell(offered), await toTell(empty)]).toEqual([true, true])
  })

  test.each([
    ['WhatsApp was opened', (id) => noteWhatsAppOpened(staff, { id, topic: 'offer' })],
    ['some garments went back', (id) => handOver(staff, { id, way: 'handBack', count: 1, before: 0 })],
  ])('does so though %s', async (_, meanwhile) => {
    const id = await sentBag(await newClient())
    await meanwhile(id)
    await discard(id, 'Tu valoración está lista')
    expect(await toTell(id)).toBe(true)
  })

  test.each([
    ['has answered', (id) => answerOffer(staff, { id, answer: 'reject', version: 1, channel: 'telefono' })],
    [
      'was mailed a newer offer',
      (id) => takeStep(staff, { id, step: 'correct' }).then(() => takeStep(staff, { id, step: 'send' })),
    ],
  ])('does not when the family %s', async (_, meanwhile) => {
    const id = await sentBag(await newClient())
    await meanwhile(id)
    await discard(id, 'Tu valoración está lista')
    expect(await toTell(id)).toBe(false)
  })
})
