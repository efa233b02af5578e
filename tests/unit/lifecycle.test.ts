import { describe, expect, test } from 'vitest'

import { decide } from '@/domain/valuation/lifecycle'
import { badEnding, FILTER_STATUSES, timeline, trackerStep } from '@/domain/valuation/progress'
import { queuesOf } from '@/domain/valuation/queues'
import { isClosed, needsDecision, NEW_VALUATION, onShelf, STATUSES } from '@/domain/valuation/state'
import { familyView } from '@/features/offers/queries/view'

import { possibleActions } from '../support/lifecycle'

const AT_ANY_TIME = ['describeLine', 'openWhatsApp', 'renewLink']
const STAFF = { side: 'staff', today: '2026-03-01', answerDays: 15, collectDays: 30, reminderDays: 7 }
const FAMILY = { ...STAFF, side: 'family' }
const on = (today) => ({ ...STAFF, today })

function after(valuation, action, input = null, at = STAFF) {
  const outcome = decide(valuation, { action, input }, at)
  expect(outcome).toMatchObject({ kind: 'moved' })
  return { ...valuation, ...outcome.changes }
}

function verdict(valuation, action, input = null, at = STAFF) {
  const outcome = decide(valuation, { action, input }, at)
  return outcome.obstacle ?? outcome.kind
}

const V1 = { version: 1, remembered: {} }
const CASH = { version: 1, method: 'efectivo', iban: null }
const counted = { ...NEW_VALUATION, status: 'pendiente_valorar', receivedCount: 10 }
const valued = { ...counted, status: 'en_valoracion', lineCount: 1, acceptedCount: 6, payoutCents: 1500 }
const sent = after(valued, 'send')
const accepted = after(sent, 'accept', V1, FAMILY)
const owed = after(accepted, 'chooseMethod', { method: 'efectivo' })
const paid = after(owed, 'pay', CASH)
const rejected = after(sent, 'reject', V1, FAMILY)
const expired = after(sent, 'expire', null, on('2026-03-17'))
const empty = after(counted, 'closeEmpty')

test.each([
  ['uncounted', NEW_VALUATION, 'edit addLine explain note closeEmpty delete', ''],
  ['valued', valued, 'edit addLine editLine deleteLine explain note send delete', ''],
  [
    'sent',
    sent,
    'note accept reject correct delete chooseLeftovers handBack markTold mailResult',
    'accept reject chooseLeftovers',
  ],
  [
    'accepted',
    accepted,
    'note correct delete chooseMethod giveAccount writeOff chooseLeftovers handBack',
    'chooseMethod giveAccount chooseLeftovers',
  ],
  [
    'in a bank batch',
    { ...owed, inBankBatch: true },
    'note leaveBatch payInBatch chooseLeftovers handBack',
    'chooseLeftovers',
  ],
  ['paid', paid, 'note undoPayment chooseLeftovers handBack', 'chooseLeftovers'],
  ['rejected', rejected, 'note reopen delete chooseLeftovers handBack', 'chooseLeftovers'],
])('what can be done when %s', (_, valuation, byStaff, byFamily) => {
  const possible = possibleActions(valuation, STAFF)
  expect(possible).toEqual(expect.arrayContaining(AT_ANY_TIME))
  expect(possible.filter((action) => !AT_ANY_TIME.includes(action)).join(' ')).toBe(byStaff)
  expect(possibleActions(valuation, FAMILY).join(' ')).toBe(byFamily)
})

describe('the offer', () => {
  test('an open valuation follows its count and its lines', () => {
    expect(after(NEW_VALUATION, 'edit', { receivedCount: 3 }).status).toBe('pendiente_valorar')
    expect(after(NEW_VALUATION, 'addLine').status).toBe('en_valoracion')
    expect(after(valued, 'deleteLine').status).toBe('pendiente_valorar')
    expect(after({ ...valued, receivedCount: 0 }, 'deleteLine').status).toBe('pendiente')
  })

  test.each([
    [{ receivedCount: 0 }, 'not_counted'],
    [counted, 'no_lines'],
    [{ acceptedCount: 11 }, 'more_than_in_shop'],
    [{ returnedCount: 5 }, 'more_than_in_shop'],
    [{ payoutCents: 0 }, 'nothing_to_pay'],
  ])('is not sent with %j', (fault, obstacle) => {
    expect(verdict({ ...valued, ...fault }, 'send')).toBe(obstacle)
  })

  test('holds at most 500 lines, and none is touched once sent', () => {
    expect(verdict({ ...valued, lineCount: 500 }, 'addLine')).toBe('too_many_lines')
    expect(['addLine', 'editLine', 'deleteLine', 'edit'].map((action) => verdict(sent, action))).toEqual(
      Array(4).fill('locked'),
    )
  })

  test('an answer to an older version is refused', () => {
    const corrected = after(after(accepted, 'correct'), 'send')
    expect([verdict(corrected, 'accept', V1), verdict(corrected, 'reject', V1)]).toEqual([
      'stale_offer',
      'stale_offer',
    ])
    expect(after(corrected, 'accept', { ...V1, version: 2 }).status).toBe('aceptada')
  })

  test('it expires only after the answer date, and only by a click', () => {
    expect(verdict(sent, 'expire', null, on('2026-03-16'))).toBe('still_in_time')
    expect(expired.status).toBe('caducada')
    expect(verdict(sent, 'accept', V1, { ...FAMILY, today: '2027-01-01' })).toBe('moved')
  })

  test('it reopens only while the garments on offer are in the shop', () => {
    expect(after(after(rejected, 'handBack', { count: 4, before: 0 }), 'reopen').status).toBe('en_valoracion')
    expect(verdict(after(rejected, 'handBack', { count: 5, before: 0 }), 'reopen')).toBe('garments_gone')
    expect(after(empty, 'reopen').status).toBe('pendiente_valorar')
  })

  test('a new client does not inherit the payment details', () => {
    const withAccount = after(after(accepted, 'giveAccount', { iban: 'ES91', accountHolder: 'A' }), 'correct')
    expect(after(withAccount, 'edit', { receivedCount: 10, newClient: false }).iban).toBe('ES91')
    expect(after(withAccount, 'edit', { receivedCount: 10, newClient: true })).toMatchObject({
      paymentMethod: null,
      iban: null,
      accountHolder: null,
    })
  })

  test('an imported one is answered and paid, but never corrected', () => {
    const imported = { ...sent, imported: true, lineCount: 0 }
    expect(verdict(imported, 'correct')).toBe('imported')
    expect(verdict(after(imported, 'reject', V1), 'reopen')).toBe('imported')
    expect(verdict({ ...owed, imported: true, lineCount: 0 }, 'pay', CASH)).toBe('moved')
  })
})

describe('the money', () => {
  test('is never paid by a method that nobody chose', () => {
    expect(verdict(accepted, 'pay', { ...CASH, method: null })).toBe('no_method')
    expect(verdict(after(accepted, 'chooseMethod', { method: 'transferencia' }), 'pay', CASH)).toBe(
      'no_account',
    )
  })

  test('is not marked as sent to an account that changed after staff looked', () => {
    const changed = after(accepted, 'giveAccount', { iban: 'NEW', accountHolder: 'A' }, FAMILY)
    expect(verdict(changed, 'pay', { version: 1, method: 'transferencia', iban: 'OLD' })).toBe('stale')
  })

  test('paying again is a repeat only of the payment that was made', () => {
    const seen = { version: 1, method: 'transferencia', iban: 'NEW' }
    const transferred = after(after(owed, 'giveAccount', { iban: 'NEW', accountHolder: 'A' }), 'pay', seen)
    expect(
      [seen, CASH, { ...seen, iban: 'OLD' }, { ...seen, version: 0 }].map((each) =>
        verdict(transferred, 'pay', each),
      ),
    ).toEqual(['repeat', 'paid', 'paid', 'paid'])
  })

  test('cash stops at 1.000 €, also when it is remembered', () => {
    expect(verdict({ ...accepted, payoutCents: 99_999 }, 'chooseMethod', { method: 'efectivo' })).toBe(
      'moved',
    )
    expect(verdict({ ...accepted, payoutCents: 100_000 }, 'chooseMethod', { method: 'efectivo' })).toBe(
      'cash_limit',
    )
    const remembered = { paymentMethod: 'efectivo' }
    expect(after(sent, 'accept', { version: 1, remembered }).paymentMethod).toBe('efectivo')
    expect(
      after({ ...sent, payoutCents: 100_000 }, 'accept', { version: 1, remembered }).paymentMethod,
    ).toBeNull()
  })

  test('once paid, a valuation is kept even if the payment is undone', () => {
    expect(verdict(after(paid, 'undoPayment'), 'delete')).toBe('ever_paid')
  })

  test('closing without payment can be undone', () => {
    const writtenOff = after(owed, 'writeOff')
    expect(verdict(writtenOff, 'pay', CASH)).toBe('written_off')
    expect(verdict(after(writtenOff, 'undoWriteOff'), 'pay', CASH)).toBe('moved')
  })
})

describe('the clothes', () => {
  const toRecycle = after(sent, 'chooseLeftovers', { choice: 'reciclar', shelf: 4 }, FAMILY)

  test('the leftovers go back after an offer, and the whole bag when it fails', () => {
    expect([valued, sent, accepted, rejected, expired, empty].map(onShelf)).toEqual([0, 4, 4, 10, 10, 10])
  })

  test('a bag that was never counted still has to go back', () => {
    const closed = after(NEW_VALUATION, 'closeEmpty')
    expect([isClosed(closed), isClosed(after(closed, 'handBack', { count: 1, before: 0 }))]).toEqual([
      false,
      true,
    ])
  })

  test('choosing to collect blocks neither the answer nor the payment', () => {
    const toCollect = after(sent, 'chooseLeftovers', { choice: 'recoger', shelf: 4 }, FAMILY)
    expect(after(toCollect, 'accept', V1, FAMILY).status).toBe('aceptada')
  })

  test.each([
    ['reject', V1, FAMILY],
    ['expire', null, on('2026-04-01')],
    ['correct', null, STAFF],
  ])('leave to recycle does not outlive a %s', (action, input, at) => {
    expect(after(toRecycle, action, input, at).leftoverChoice).toBe('sin_decidir')
  })

  test('a hand-over is undone in whole or in part, once, and only as it was seen', () => {
    const gone = after(rejected, 'handBack', { count: 10, before: 0 })
    const undo = (count, before = 10) => ({ way: 'handBack', count, before })
    expect(verdict(gone, 'reopen')).toBe('garments_gone')
    expect(verdict(gone, 'undoHandOver', undo(11))).toBe('more_than_handed_over')
    expect(verdict(gone, 'undoHandOver', undo(2, 4))).toBe('stale')
    expect(verdict(gone, 'undoHandOver', undo(6), FAMILY)).toBe('staff_only')

    const back = after(gone, 'undoHandOver', undo(6))
    expect(back.returnedCount).toBe(4)
    expect(verdict(back, 'undoHandOver', undo(6))).toBe('repeat')
    expect(verdict(back, 'reopen')).toBe('moved')
  })

  test('leave to recycle four garments is not taken for the whole bag', () => {
    expect(verdict(expired, 'chooseLeftovers', { choice: 'reciclar', shelf: 4 }, FAMILY)).toBe('stale')
  })

  test('recycling needs the choice, or the deadline to pass', () => {
    const four = { count: 4, before: 0 }
    expect(verdict(toRecycle, 'recycle', four)).toBe('moved')
    expect(verdict(sent, 'recycle', four, on('2027-01-01'))).toBe('no_leave_to_recycle')
    expect(verdict(accepted, 'recycle', four, on('2026-03-31'))).toBe('no_leave_to_recycle')
    expect(verdict(accepted, 'recycle', four, on('2026-04-01'))).toBe('moved')
  })

  test('it is closed when nothing is owed and nothing is on the shelf', () => {
    const handedBack = (v) => after(v, 'handBack', { count: 4, before: 0 })
    expect([paid, handedBack(owed), handedBack(paid)].map(isClosed)).toEqual([false, false, true])
    expect([handedBack(accepted), handedBack(owed), owed].map(needsDecision)).toEqual([true, false, true])
  })
})

describe('progress', () => {
  test('every status falls under exactly one filter', () => {
    expect(Object.values(FILTER_STATUSES).flat().sort()).toEqual([...STATUSES].sort())
  })

  test.each([
    [paid, 'pagada', null, 'received in_progress summary answer paid'],
    [owed, 'aceptada', null, 'received in_progress summary answer (paid)'],
    [counted, 'pendiente_valorar', null, 'received (in_progress) (summary) (answer)'],
    [rejected, sent.status, 'rechazada_por_usuario', 'received in_progress summary rechazada_por_usuario'],
    [empty, 'pendiente_valorar', 'rechazada', 'received in_progress rechazada'],
    [after(owed, 'writeOff'), 'aceptada', 'sin_cobro', 'received in_progress summary answer sin_cobro'],
  ])('tracker and timeline %#', (valuation, step, ending, milestones) => {
    expect([trackerStep(valuation), badEnding(valuation)]).toEqual([step, ending])
    const shown = timeline({ ...valuation, date: '2026-02-20' }).map(({ milestone, done }) =>
      done ? milestone : `(${milestone})`,
    )
    expect(shown.join(' ')).toBe(milestones)
  })
})

test('what only an import can bring is sent to be put right', () => {
  expect(verdict({ ...counted, status: 'en_valoracion', imported: true }, 'send')).toBe('no_lines')
  const queuesAt = (payoutCents) => queuesOf({ ...owed, payoutCents, untold: false }, STAFF.today)
  expect([queuesAt(99_999), queuesAt(100_000)]).toEqual([
    ['pagar', 'devolver'],
    ['datos', 'devolver'],
  ])
  const tooMuch = { ...owed, number: 1, date: STAFF.today, payoutCents: 100_000, leftoverChoice: 'recoger' }
  expect(familyView(tooMuch)).toMatchObject({ needsDecision: true, payment: { method: null } })
})
