import fc from 'fast-check'
import { describe, expect, test } from 'vitest'

import { formatAmount, formatEuros, formatPercent, parseEuros, parseFraction } from '@/domain/money'
import { DEFAULT_NET_FACTOR_BP, lineAmounts, totalsOf } from '@/domain/valuation/amounts'
import { lineSchema } from '@/domain/valuation/inputs'

import { readRows } from '../support/csv'

const SEEDED = { seed: 79, numRuns: 2000 }
const cents = (text) => Number(text.replace(',', ''))
const anyLine = fc.record({
  priceCents: fc.integer({ min: 1, max: 999_999 }),
  quantity: fc.integer({ min: 1, max: 999 }),
  costBp: fc.integer({ min: 0, max: 10_000 }),
})

describe('line amounts', () => {
  test.each(readRows('money.csv'))('$cantidad × $pvp at $porcentaje_coste pays $pago_linea', (row) => {
    const price = {
      priceCents: parseEuros(row.pvp),
      quantity: Number(row.cantidad),
      costBp: parseFraction(row.porcentaje_coste),
    }
    expect(lineAmounts(price, DEFAULT_NET_FACTOR_BP)).toEqual({
      grossCents: cents(row.total_con_iva),
      netCents: cents(row.total_sin_iva),
      payoutCents: cents(row.pago_linea),
    })
  })

  test('each step is the nearest whole cent, and a half goes up', () => {
    fc.assert(
      fc.property(anyLine, fc.integer({ min: 1, max: 10_000 }), (line, factor) => {
        const { grossCents, netCents, payoutCents } = lineAmounts(line, factor)
        expect(grossCents).toBe(line.priceCents * line.quantity)
        for (const [rounded, base, rate] of [
          [netCents, grossCents, factor],
          [payoutCents, netCents, line.costBp],
        ]) {
          const excess = BigInt(rounded) * 10_000n - BigInt(base) * BigInt(rate)
          expect(excess > -5_000n && excess <= 5_000n).toBe(true)
        }
      }),
      SEEDED,
    )
  })

  test('totals are sums of rounded lines, not a rounding of the sum', () => {
    const line = { quantity: 1, ...lineAmounts({ priceCents: 250, quantity: 1, costBp: 3500 }, 7900) }
    expect(totalsOf([line, line, line])).toEqual({
      lineCount: 3,
      acceptedCount: 3,
      grossCents: 750,
      netCents: 594,
      payoutCents: 207,
    })
  })

  test('the largest bag allowed is still exact', () => {
    const line = { quantity: 999, ...lineAmounts({ priceCents: 999_999, quantity: 999, costBp: 4000 }, 7900) }
    expect(formatEuros(totalsOf(Array(500).fill(line)).payoutCents)).toBe('1.578.418.420,00\u00a0€')
  })
})

describe('typed prices', () => {
  test.each([
    ['19,99', 1999],
    ['19.99', 1999],
    ['19', 1900],
    ['4,5', 450],
    [',5', 50],
    ['1.234,56', 123_456],
    [' 19,99 € ', 1999],
    ['19,99\u00a0€', 1999],
    ['7€', 700],
  ])('%j is %i cents', (typed, expected) => {
    expect(parseEuros(typed)).toBe(expected)
  })

  test.each([
    '',
    '€',
    ',',
    '19,999',
    '1.234',
    '12,3,4',
    '4,5abc',
    '-3',
    '1e3',
    '1,234.56',
    '12.34,56',
    '1 2',
  ])('%j is refused', (typed) => {
    expect(parseEuros(typed)).toBeNull()
  })

  test('any amount reads back as it is shown', () => {
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 999_999_999 }), (amount) => {
        expect([parseEuros(formatEuros(amount)), parseEuros(formatAmount(amount))]).toEqual([amount, amount])
      }),
      SEEDED,
    )
  })

  test.each([
    [{ price: '0' }, 'Introduce un PVP válido'],
    [{ price: '19,999' }, 'Introduce un PVP válido'],
    [{ price: '10000' }, 'El PVP no puede pasar de 9.999,99 €'],
    [{ quantity: '0' }, 'La cantidad debe ser al menos 1'],
    [{ quantity: '1,5' }, 'La cantidad debe ser un número entero, sin decimales ni letras'],
    [{ quantity: '1000' }, 'La cantidad no puede pasar de 999'],
    [{ code: '' }, 'Selecciona un código'],
  ])('a line with %j is told %j', (fault, message) => {
    const typed = { uid: 'a'.repeat(16), price: '1', quantity: '1', code: 'BB2', ...fault }
    expect(lineSchema.safeParse(typed).error.issues.map((issue) => issue.message)).toEqual([message])
  })
})

test('a percentage shows one decimal, or two when it has them', () => {
  expect([4000, 3250, 3333].map(formatPercent)).toEqual(['40,0\u00a0%', '32,5\u00a0%', '33,33\u00a0%'])
})
