import fc from 'fast-check'
import { expect, test } from 'vitest'

import { addDays } from '@/domain/days'
import { lineAmounts, totalsOf } from '@/domain/valuation/amounts'
import { ACTIONS, decide } from '@/domain/valuation/lifecycle'
import { QUEUES, queuesOf } from '@/domain/valuation/queues'
import {
  handedOver,
  isClosed,
  isOpen,
  NEW_VALUATION,
  onShelf,
  STATUSES,
  toReturn,
} from '@/domain/valuation/state'

import { anyAttempt, inputFor } from '../support/lifecycle'

const anyStart = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .constantFrom(0, 12, 30)
      .map((receivedCount) => ({ receivedCount, status: receivedCount ? 'pendiente_valorar' : 'pendiente' })),
  },
  fc
    .constantFrom(...STATUSES)
    .map((status) => ({ status, imported: true, receivedCount: 12, acceptedCount: 4, payoutCents: 553 })),
)
const anyLife = fc.tuple(anyStart, fc.array(anyAttempt, { minLength: 10, maxLength: 60, size: 'max' }))

/** One attempt on a bag, with its lines and totals kept as the database's hooks keep them. */
function tryOn(bag, given) {
  const attempt = { amount: 1, ...given }
  const today = addDays(bag.today, attempt.daysLater)
  const command = { action: attempt.action, input: attempt.input ?? inputFor(attempt, bag.valuation) }
  const at = {
    side: attempt.side,
    today,
    answerDays: 15,
    collectDays: 30,
    reminderDays: 7,
    bonusBp: attempt.either ? 2000 : null,
  }
  const outcome = decide(bag.valuation, command, at)
  if (outcome.kind !== 'moved') return { ...bag, today, moved: false }

  // Dear enough for a long bag to pass the cash limit.
  const line = {
    quantity: attempt.amount,
    ...lineAmounts({ priceCents: 9999, quantity: attempt.amount, costBp: attempt.either ? 9000 : 0 }, 7900),
  }
  const lines = { addLine: [...bag.lines, line], deleteLine: bag.lines.slice(1) }[attempt.action]
  const valuation = { ...bag.valuation, ...outcome.changes, ...(lines && totalsOf(lines)) }
  return { valuation, lines: lines ?? bag.lines, today, moved: true, command, at }
}

function forEveryStep(check) {
  fc.assert(
    fc.property(anyLife, ([start, attempts]) => {
      let bag = { valuation: { ...NEW_VALUATION, ...start }, lines: [], today: '2026-01-01' }
      for (const attempt of attempts) {
        const next = tryOn(bag, attempt)
        if (next.moved) check(next, bag.valuation)
        bag = next
      }
    }),
    { seed: 151, numRuns: 1500 },
  )
}

test('the random lives reach every status and take every action', () => {
  const seen = new Set()
  forEveryStep(({ valuation, command }) => seen.add(valuation.status).add(command.action))
  expect([...STATUSES, ...ACTIONS].filter((each) => !seen.has(each))).toEqual([])
})

test('from any state, staff can close a valuation without deleting it or waiting for the family', () => {
  forEveryStep((start) => {
    let bag = start
    const staffTry = (action, input = undefined) =>
      (bag = tryOn(bag, { action, input, side: 'staff', daysLater: 40, stale: 0 }))
    while (isOpen(bag.valuation) && bag.lines.length > 0) expect(staffTry('deleteLine').moved).toBe(true)
    for (const action of ['closeEmpty', 'expire', 'leaveBatch', 'writeOff']) staffTry(action)
    staffTry('handBack', { count: onShelf(bag.valuation), before: bag.valuation.returnedCount })
    expect(isClosed(bag.valuation)).toBe(true)
  })
})

test('an offer that stands can always be accepted and paid', () => {
  forEveryStep((start) => {
    if (!['valorada_pendiente_aceptacion', 'aceptada'].includes(start.valuation.status)) return
    const end = ['accept', 'undoWriteOff', 'leaveBatch', 'giveAccount', 'pay'].reduce(
      (bag, action) => tryOn(bag, { action, side: 'staff', daysLater: 0, stale: 0 }),
      start,
    )
    expect(end.valuation.paidOn).toBeTruthy()
  })
})

test('money and clothes always add up', () => {
  forEveryStep(({ valuation: v }, before) => {
    expect(handedOver(v)).toBeLessThanOrEqual(Math.max(v.receivedCount, 1))
    if (!isOpen(v)) expect(handedOver(v)).toBeLessThanOrEqual(toReturn(v))
    if (!isOpen(before)) expect(v.payoutCents).toBe(before.payoutCents)
    if (v.paidOn) expect([v.status, v.everPaid, v.writtenOff]).toEqual(['aceptada', true, false])
    if (v.paidOn && v.paymentMethod === 'efectivo') expect(v.payoutCents).toBeLessThan(100_000)
    if (v.paymentMethod === 'vale') expect([Boolean(v.paidOn), typeof v.bonusCents]).toEqual([true, 'number'])
    if (toReturn(v) > toReturn(before)) expect(v.leftoverChoice).not.toBe('reciclar')
  })
})

test('on any later day, a valuation is in a queue of «Hoy» exactly when it is not closed', () => {
  const seen = new Set()
  forEveryStep(({ valuation, today }) => {
    for (const days of [0, 8, 16, 400]) {
      const queues = queuesOf(valuation, addDays(today, days))
      expect(queues.length > 0).toBe(!isClosed(valuation))
      for (const queue of queues) seen.add(queue)
    }
  })
  expect(seen).toEqual(new Set(QUEUES))
})

test('doing again what was just done changes nothing', () => {
  // Lines are told apart by their uid, and edits by their values, before the lifecycle is asked.
  const toldApartEarlier = ['addLine', 'editLine', 'deleteLine', 'edit', 'note', 'delete']
  toldApartEarlier.push('describeLine', 'explain', 'markTold', 'remind')
  // A batch is told apart by its own uid and status.
  toldApartEarlier.push('joinBatch', 'leaveBatch', 'payInBatch')
  const newEachTime = ['openWhatsApp', 'mailResult', 'renewLink']
  forEveryStep(({ valuation, command, at }) => {
    if (![...toldApartEarlier, ...newEachTime].includes(command.action))
      expect(decide(valuation, command, at)).toEqual({ kind: 'repeat' })
  })
})
