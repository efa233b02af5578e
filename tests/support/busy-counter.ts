// A stream of real writes over HTTP, and the proof that each one that was acknowledged is stored whole.
import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'
import { readFileSync } from 'node:fs'

import { dayOf } from '@/domain/days'

import { api, expect, originOf } from './browser'

const WRITERS = 4
const CASH_VISIT = {
  version: 1,
  seen: { paymentMethod: null, iban: null, leftoverChoice: 'sin_decidir' },
  answer: 'accept',
  payment: { method: 'efectivo', paidNow: true },
}

function actionId(name) {
  const { node } = JSON.parse(readFileSync('.next/server/server-reference-manifest.json', 'utf8'))
  return Object.keys(node).find((id) => node[id].exportedName === name)
}

/**
 * Staff, signed in on `page`, send offers of three lines to `client` and pay them in cash, several at a
 * time, until stopped. What the server said yes to is added to `acknowledged`.
 */
export function keepWriting(page, client, acknowledged) {
  const settle = actionId('settleVisitAction')
  const origin = originOf(page)
  const tally = { saved: 0, failed: 0 }
  const news = new EventEmitter()
  let stopping = false

  async function post(path, data, headers = {}) {
    const sent = page.request.post(path, {
      data: JSON.stringify(data),
      headers: { origin, ...headers },
      maxRedirects: 0,
    })
    const answer = await sent.then((response) => response.text()).catch(() => '')
    const saved = answer.includes('"ok":true')
    tally[saved ? 'saved' : 'failed'] += 1
    news.emit('answer')
    return saved && answer
  }

  async function write() {
    while (!stopping) {
      const lines = [1, 2, 3].map(() => ({ uid: randomUUID(), price: '19,99', quantity: 1, code: 'PA1' }))
      const bag = {
        uid: randomUUID(),
        intent: 'send',
        client: client.id,
        date: dayOf(new Date()),
        receivedCount: 3,
      }
      const answer = await post(
        '/api/valuations/new',
        { ...bag, lines },
        { 'content-type': 'application/json' },
      )
      if (!answer) continue
      const { id, number } = JSON.parse(answer).value
      const noted = { id, number, uid: bag.uid }
      acknowledged.push(noted)
      const action = { 'next-action': settle, 'content-type': 'text/plain' }
      if (await post('/admin/valoraciones/nueva', [{ id, ...CASH_VISIT }], action)) noted.status = 'aceptada'
    }
  }

  const writers = Array.from({ length: WRITERS }, write)
  return {
    /** Waits for so many more writes to have been `saved`, or to have `failed`. */
    until(count, outcome) {
      const goal = tally[outcome] + count
      return new Promise((resolve) => news.on('answer', () => tally[outcome] >= goal && resolve()))
    },
    async stop() {
      stopping = true
      await Promise.all(writers)
      return tally
    },
  }
}

/** Also of the writes whose answer never came: each is there whole, or not at all. */
export async function expectNothingLost(page, client, acknowledged) {
  const all = async (collection, path) =>
    (await api(page, 'GET', `/${collection}?pagination=false&sort=id&where[${path}][equals]=${client.id}`))
      .docs
  const [valuations, lines, events, payments, documents, mails] = [
    await all('valuations', 'client'),
    await all('valuation-lines', 'valuation.client'),
    await all('valuation-events', 'valuation.client'),
    await all('payments', 'client'),
    await all('purchase-documents', 'payment.client'),
    await all('mails', 'client'),
  ]
  expect(acknowledged.filter(({ status }) => status).length, 'acknowledged payments').toBeGreaterThan(0)
  expect(valuations).toEqual(
    expect.arrayContaining(acknowledged.map((each) => expect.objectContaining(each))),
  )

  for (const [index, { id, number, status, payoutCents }] of valuations.entries()) {
    const own = (docs) => docs.filter(({ valuation }) => valuation === id)
    const paid = status === 'aceptada'
    expect({
      number,
      payoutCents,
      lines: own(lines).length,
      // The client remembers its method, so only its first payments choose one.
      history: own(events).flatMap(({ kind }) => (kind === 'chooseMethod' ? [] : kind)),
      paid: own(payments).map((payment) => documents.find((each) => each.payment === payment.id)?.totalCents),
      offerMailed: own(mails).length > 0,
    }).toEqual({
      number: valuations[0].number + index,
      payoutCents: 1896,
      lines: 3,
      history: ['receive', 'send', ...(paid ? ['accept', 'pay'] : [])],
      paid: paid ? [1896] : [],
      offerMailed: true,
    })
  }
}
