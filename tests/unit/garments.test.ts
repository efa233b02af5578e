import fc from 'fast-check'
import { expect, test } from 'vitest'

import { priceOf } from '@/domain/catalogue/product'
import { addDays } from '@/domain/days'
import { costShare } from '@/domain/garment/cost'
import { newGarment } from '@/domain/garment/garment'
import { after, decide } from '@/domain/garment/lifecycle'
import { listingOf } from '@/domain/garment/listing'
import { parseCode } from '@/domain/garment/number'
import { DEFAULT_MARKDOWN, suggestedPrice } from '@/domain/garment/prices'

const START = '2026-01-01'
const SEEDED = { seed: 17, numRuns: 300 }
const cents = fc.integer({ min: 1, max: 3000 })

/** A garment that is given each price some days after the last: as a markdown if it is lower. */
function pricedAt(first, changes) {
  let garment = { id: 1, ...newGarment({ priceCents: first, onSaleOn: START }) }
  let today = START
  for (const [days, price] of changes) {
    today = addDays(today, days)
    const command =
      price < garment.priceCents
        ? { action: 'markDown', input: { priceCents: price } }
        : { action: 'reprice', input: { cents: price, beforeCents: null } }
    const step = decide(garment, command, today)
    if (step) garment = after(garment, step)
  }
  return garment
}

test('the shares of any payout add up to it, differ by a cent at most, and the first are the larger', () => {
  const line = fc.record({ payoutCents: fc.nat(999_999_000), quantity: fc.integer({ min: 1, max: 999 }) })
  fc.assert(
    fc.property(line, (given) => {
      const shares = Array.from({ length: given.quantity }, (_, position) => costShare(given, position))
      expect(shares.reduce((sum, share) => sum + share)).toBe(given.payoutCents)
      expect(shares[0] - shares.at(-1)).toBeLessThanOrEqual(1)
      expect(shares).toEqual(shares.toSorted((one, other) => other - one))
    }),
    SEEDED,
  )
})

// prettier-ignore
test.each([
  [1800, [[1, 900]], 1800],
  [1800, [[1, 900], [7, 450]], 900],
  [1800, [[1, 900], [365, 450]], 900],
  [1000, [[1, 1400], [10, 700]], 1000],
  [1000, [[1, 1400], [10, 1200]], null],
  [1000, [[1, 1400], [30, 1200]], null],
  [1000, [[1, 1400], [31, 1200]], 1400],
])('from %i through %j, «Antes» is %j', (first, changes, before) => {
  expect(pricedAt(first, changes).beforeCents).toBe(before)
})

test('after any run of prices, a cut’s «Antes» is the lowest that a day-by-day record shows, on the web too', () => {
  const changes = fc.array(fc.tuple(fc.nat(45), cents), { maxLength: 8 })
  fc.assert(
    fc.property(cents, changes, fc.nat(45), cents, (first, earlier, wait, last) => {
      const askedByDay = [[first]]
      const current = () => askedByDay.at(-1).at(-1)
      const pass = (days) => Array.from({ length: days }, () => askedByDay.push([current()]))
      for (const [days, price] of earlier) {
        pass(days)
        askedByDay.at(-1).push(price)
      }
      pass(wait)
      fc.pre(last < current())
      const lowest = Math.min(...askedByDay.slice(-31).flat())

      const garment = pricedAt(first, [...earlier, [wait, last]])
      const product = listingOf(garment, { type: 'outlet', outletPriceCents: null })
      expect(priceOf(product)).toEqual({ cents: last, beforeCents: lowest > last ? lowest : null })
    }),
    SEEDED,
  )
})

test.each([
  [1495, 1495, 700],
  [1800, 1800, 900],
  [75, 75, 50],
  [50, 50, null],
  [30, 30, null],
  [1800, 900, null],
  [1800, 1200, 900],
])('the rule takes a full price of %i, now %i, to %j', (fullPriceCents, priceCents, suggested) => {
  expect(suggestedPrice({ fullPriceCents, priceCents }, DEFAULT_MARKDOWN)).toBe(suggested)
})

test.each([
  ['G0000042', { of: 'garment', number: 42 }],
  [' g42 ', { of: 'garment', number: 42 }],
  ['P-0042', { of: 'product', number: 42 }],
  ['V0000042', { of: 'bag', number: 42 }],
  ['G00000042', null],
  ['8412345678905', null],
])('%j names %j', (typed, code) => {
  expect(parseCode(typed)).toEqual(code)
})
