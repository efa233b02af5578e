import fc from 'fast-check'
import { expect, test } from 'vitest'

import { isRefusal } from '@/domain/refusal'
import { lineAmounts, totalsOf } from '@/domain/valuation/amounts'
import { isClosed, isOwed, needsDecision } from '@/domain/valuation/state'
import { chooseMethod, giveAccount } from '@/features/payments/use-cases/choose-payment'
import { markPaid, undoPayment } from '@/features/payments/use-cases/mark-paid'
import { OWED, OWED_WHERE } from '@/features/valuations/queries/filter-where'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'
import { editHeader } from '@/features/valuations/use-cases/edit-header'
import { chooseLeftovers, handOver, undoHandOver } from '@/features/valuations/use-cases/settle-leftovers'
import { PLAIN_STEPS, takeStep } from '@/features/valuations/use-cases/take-step'
import { addLine, deleteLine, editLine } from '@/features/valuing/use-cases/change-lines'
import { query, sql } from '@/platform/database/query'

import { anyAttempt, inputFor, possibleActions } from '../support/lifecycle'
import { daysLater, historyOf, line, newFamily, openBag, staff, stored, storedOf } from '../support/records'
import { req } from '../support/shop'

function perform(actor, attempt, valuation, lines) {
  const { action, amount, either } = attempt
  const { id, client, date } = valuation
  const input = { id, ...inputFor(attempt, valuation) }
  const typed = line({ price: amount * 137, quantity: 1 + (amount % 3), code: either ? 'PA1' : 'BB2' })
  const { uid } = lines[amount % lines.length] ?? typed
  const useCases = {
    addLine: () => addLine(actor, id, typed),
    editLine: () => editLine(actor, id, { ...typed, uid }),
    deleteLine: () => deleteLine(actor, id, uid),
    edit: () => editHeader(actor, { ...input, client, date }),
    accept: () => answerOffer(actor, { ...input, answer: 'accept', channel: 'telefono' }),
    reject: () => answerOffer(actor, { ...input, answer: 'reject', channel: 'telefono' }),
    chooseMethod: () => chooseMethod(actor, input),
    giveAccount: () => giveAccount(actor, input),
    pay: () => markPaid(actor, input),
    undoPayment: () => undoPayment(actor, input),
    chooseLeftovers: () => chooseLeftovers(actor, input),
    handBack: () => handOver(actor, { ...input, way: action }),
    recycle: () => handOver(actor, { ...input, way: action }),
    undoHandOver: () => undoHandOver(actor, input),
  }
  return PLAIN_STEPS.includes(action) ? takeStep(actor, { id, step: action }) : useCases[action]?.()
}

/** Most attempts that could only be refused become one that is possible, so that short runs get far. */
function steered(attempt, valuation) {
  const at = { side: attempt.side, today: '9999-12-31' }
  const possible = possibleActions(valuation, at).filter((action) => !['note', 'delete'].includes(action))
  if (possible.includes(attempt.action) || attempt.amount < 3) return attempt
  return { ...attempt, action: possible[attempt.pick % possible.length] ?? attempt.action }
}

test('after any sequence of actions, totals equal the lines and payments equal the offer', async () => {
  const family = await newFamily()
  const seen = new Set()

  await fc.assert(
    fc.asyncProperty(fc.array(anyAttempt, { minLength: 40, maxLength: 40 }), async (attempts) => {
      const id = await openBag(family.client, { receivedCount: 90, lines: [line(), line()] })
      let [valuation, lines, days] = [await stored(id), await storedOf('valuation-lines', id), 0]
      for (const attempt of attempts) {
        days += attempt.daysLater
        const actor = daysLater(attempt.side === 'staff' ? staff : family, days)
        await perform(actor, steered(attempt, valuation), valuation, lines)?.catch((error) =>
          expect(error).toSatisfy(isRefusal),
        )

        ;[valuation, lines] = [await stored(id), await storedOf('valuation-lines', id)]
        expect(valuation).toMatchObject(
          totalsOf(lines.map((each) => ({ ...each, ...lineAmounts(each, 7900) }))),
        )
        expect(valuation).toMatchObject({
          closed: isClosed(valuation),
          needsDecision: needsDecision(valuation),
        })
        expect(await query(req, sql`select id from ${OWED} owed where id = ${id}`)).toHaveLength(
          Number(isOwed(valuation)),
        )
        const where = { and: [OWED_WHERE, { id: { equals: id } }] }
        expect(await req.payload.count({ collection: 'valuations', where })).toEqual({
          totalDocs: Number(isOwed(valuation)),
        })
        const live = (await storedOf('payments', id)).filter(({ voidedAt }) => !voidedAt)
        expect(live.map(({ amountCents }) => amountCents)).toEqual(
          valuation.paidOn ? [valuation.payoutCents] : [],
        )
      }
      for (const kind of await historyOf(id)) seen.add(kind)
    }),
    { seed: 2700, unbiased: true, numRuns: 12, endOnFailure: true },
  )
  expect([...seen]).toEqual(
    expect.arrayContaining(['editLine', 'deleteLine', 'correct', 'pay', 'undoPayment', 'writeOff']),
  )
})
