import { describe, expect, test } from 'vitest'

import { signIn } from '@/features/accounts/use-cases/sessions'
import { markPaid } from '@/features/payments/use-cases/mark-paid'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'
import { saveNotes } from '@/features/valuations/use-cases/save-notes'
import { takeStep } from '@/features/valuations/use-cases/take-step'
import { addLine } from '@/features/valuing/use-cases/change-lines'
import { createValuation } from '@/features/valuing/use-cases/create-valuation'
import { POOL_SIZE } from '@/platform/database/server'

import {
  CASH_SEEN,
  draft,
  historyOf,
  line,
  newAccount,
  newClient,
  newFamily,
  openBag,
  owedBag,
  sentBag,
  staff,
  stored,
  storedOf,
} from '../support/records'
import { everythingStored, payload, req, rows } from '../support/shop'
import { onServer } from '../support/storage'

const WRITERS = 30
const atOnce = (work, count = WRITERS) =>
  Promise.all(Array.from({ length: count }, (_, index) => work(index)))
const client = await newClient()

describe.skipIf(!onServer)('with more writers than connections', () => {
  test('there are', () => {
    expect(payload.db.pool.options.max).toBe(POOL_SIZE)
    expect(WRITERS).toBeGreaterThan(POOL_SIZE)
  })

  test('simultaneous saves get distinct, consecutive numbers', async () => {
    const saved = await atOnce(() => createValuation(staff, draft(client, { lines: [line()] })))
    expect(saved.map(({ number }) => number).sort((a, b) => a - b)).toEqual(
      Array.from({ length: WRITERS }, (_, i) => i + 1),
    )
  })

  test('simultaneous clients get distinct codes', async () => {
    expect(new Set((await atOnce(() => newClient())).map(({ code }) => code)).size).toBe(WRITERS)
  })

  test('one form saved many times at once is one valuation', async () => {
    const input = draft(client, { lines: [line()], intent: 'send' })
    expect(new Set((await atOnce(() => createValuation(staff, input))).map(({ id }) => id)).size).toBe(1)
  })

  test('30 simultaneous lines give the exact total', async () => {
    const id = await openBag(client)
    await atOnce(() => addLine(staff, id, line()))
    expect(await stored(id)).toMatchObject({
      lineCount: 30,
      acceptedCount: 30,
      grossCents: 59_970,
      payoutCents: 18_960,
    })
  })

  test('so do 30 lines written straight to the collection', async () => {
    const valuation = await openBag(client)
    await atOnce(() =>
      payload.create({
        collection: 'valuation-lines',
        data: { ...line(), valuation, priceCents: 1999, label: 'x', costBp: 4000 },
      }),
    )
    expect(await stored(valuation)).toMatchObject({ lineCount: 30, payoutCents: 18_960 })
  })

  test('a staff note racing an acceptance loses neither', async () => {
    const family = await newFamily()
    const ids = await atOnce(() => sentBag(family.client), 20)
    await Promise.all(
      ids.flatMap((id) => [
        saveNotes(staff, { id, notes: 'Llamar' }),
        answerOffer(family, { id, answer: 'accept', version: 1 }),
      ]),
    )
    for (const id of ids) expect(await stored(id)).toMatchObject({ notes: 'Llamar', status: 'aceptada' })
  })

  test('two updates of different fields of a client lose neither', async () => {
    const clients = await atOnce(() => newClient(), 20)
    const changes = [{ contact: 'Otra' }, { postcode: '20001' }]
    await Promise.all(
      clients.flatMap(({ id }) => changes.map((data) => payload.update({ collection: 'clients', id, data }))),
    )
    for (const { id } of clients)
      expect(await payload.findByID({ collection: 'clients', id })).toMatchObject(
        Object.assign({}, ...changes),
      )
  })

  test('a line racing the offer is either in it or refused', async () => {
    const id = await openBag(client, { receivedCount: 99, lines: [line()] })
    await atOnce((index) =>
      index === 12
        ? takeStep(staff, { id, step: 'send' })
        : addLine(staff, id, line()).catch((error) => expect(error.code).toBe('locked')),
    )
    const history = await historyOf(id)
    expect(history.at(-1)).toBe('send')
    expect((await stored(id)).payoutCents).toBe(632 * (history.length - 1))
  })

  test('a doubled click pays once', async () => {
    const id = await owedBag(client)
    await atOnce(() => markPaid(staff, { id, uid: 'one-press-of-the-button', ...CASH_SEEN }))
    expect(await storedOf('payments', id)).toMatchObject([{ amountCents: 1264, voidedAt: null }])
    expect((await historyOf(id)).filter((kind) => kind === 'pay')).toHaveLength(1)
  })

  test('simultaneous sign-ins each keep their session', async () => {
    const credentials = { email: (await newAccount({ password: 'secreto' })).email, password: 'secreto' }
    for (const { token } of await atOnce(() => signIn(req, credentials), 4)) {
      const { user } = await payload.auth({ headers: new Headers({ authorization: `JWT ${token}` }) })
      expect(user?.email).toBe(credentials.email)
    }
  })
})

describe.skipIf(!onServer)('a failure half-way leaves nothing behind, and is reported', () => {
  const FAILURES = [
    ['the last write fails', 'initially immediate', "raise exception 'disk full'"],
    ['the commit itself fails', 'initially deferred', "raise exception 'disk full'"],
    ['the connection dies', 'initially immediate', 'perform pg_terminate_backend(pg_backend_pid())'],
    [
      'the connection dies while committing',
      'initially deferred',
      'perform pg_terminate_backend(pg_backend_pid())',
    ],
  ]

  async function sabotaged(table, when, how, write) {
    const before = await everythingStored()
    await rows(
      `create function sabotage() returns trigger language plpgsql as $$ begin ${how}; return new; end $$`,
    )
    await rows(
      `create constraint trigger sabotage after insert on ${table} deferrable ${when} for each row execute function sabotage()`,
    )
    const outcome = await write().then(
      () => 'reported as saved',
      () => 'reported as failed',
    )
    await rows('drop function sabotage cascade')
    expect(outcome).toBe('reported as failed')
    expect(await everythingStored()).toEqual(before)
  }

  test.each(FAILURES)('in a payment, when %s', async (_, when, how) => {
    const id = await owedBag(client)
    await sabotaged('valuation_events', when, how, () => markPaid(staff, { id, ...CASH_SEEN }))
    await markPaid(staff, { id, ...CASH_SEEN })
    expect(await storedOf('payments', id)).toHaveLength(1)
  })

  test.each(FAILURES)("in one of Payload's own writes, when %s", async (_, when, how) => {
    await sabotaged('clients', when, how, newClient)
    const { totalCount, idleCount } = payload.db.pool
    expect(idleCount).toBe(totalCount)
  })
})
