import fc from 'fast-check'

import { ACTIONS, obstacleTo } from '@/domain/valuation/lifecycle'
import { onShelf } from '@/domain/valuation/state'

export function possibleActions(valuation, at) {
  return ACTIONS.filter((action) => obstacleTo(action, valuation, at) === null)
}

/** Someone trying something: mostly with what is on screen, sometimes from a stale page. */
export const anyAttempt = fc.record({
  // Weighted towards what moves a bag on, or few runs would ever reach a payment.
  action: fc.constantFrom(
    ...ACTIONS,
    ...['giveAccount', 'joinBatch', 'joinBatch', 'payInBatch'],
    ...Array(4).fill(['addLine', 'send', 'accept', 'chooseMethod', 'pay']).flat(),
  ),
  side: fc.constantFrom('staff', 'staff', 'staff', 'family'),
  daysLater: fc.constantFrom(0, 0, 0, 1, 8, 16, 31),
  amount: fc.integer({ min: 1, max: 9 }),
  pick: fc.nat(),
  either: fc.boolean(),
  stale: fc.constantFrom(0, 0, 0, 0, 1),
})

/** The input that a screen showing `v` would send for an attempt. */
export function inputFor({ action, amount, either, stale }, v) {
  const version = v.offerVersion - stale
  const inputs = {
    edit: { receivedCount: amount * 3, newClient: false },
    accept: { version, remembered: {} },
    reject: { version },
    chooseMethod: { method: either ? 'efectivo' : 'transferencia' },
    giveAccount: { iban: 'ES9121000418450200051332', accountHolder: 'Titular de Prueba' },
    pay: { version, method: v.paymentMethod ?? null, iban: v.iban ?? null },
    payInCredit: { version },
    joinBatch: { version, iban: v.iban },
    payInBatch: { paidOn: '2026-01-01' },
    chooseLeftovers: { choice: either ? 'recoger' : 'reciclar', shelf: onShelf(v) - stale },
    openWhatsApp: { topic: either ? 'offer' : 'collectReminder' },
    handBack: { count: amount, before: v.returnedCount - stale },
    recycle: { count: amount, before: v.recycledCount - stale },
    undoHandOver: {
      way: either ? 'handBack' : 'recycle',
      count: amount,
      before: (either ? v.returnedCount : v.recycledCount) - stale,
    },
  }
  return inputs[action] ?? null
}
