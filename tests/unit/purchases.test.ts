import { expect, test } from 'vitest'

import { nifSchema } from '@/domain/nif'
import { goodsOf, unitPrice } from '@/domain/payments/document'
import { newBatchSchema, sellerSchema } from '@/domain/payments/inputs'
import { lastQuarters, periodName, periodSchema } from '@/domain/payments/period'

import { readRows } from '../support/csv'

test.each(readRows('identifiers.csv').filter(({ kind }) => kind === 'nif'))(
  'NIF $input: $result',
  ({ input, result }) => {
    expect(nifSchema.safeParse(input).data).toBe(
      result === 'valid' ? input.replaceAll('-', '').toUpperCase() : undefined,
    )
  },
)

test("a seller's details may be left empty, but not be wrong", () => {
  expect(sellerSchema.parse({ address: ' ', nif: '11.111.111\u00a0h' })).toEqual({ nif: '11111111H' })
  expect(
    sellerSchema.safeParse({ postcode: '1001', nif: '11111111T' }).error.issues.map(({ message }) => message),
  ).toEqual([
    'El código postal debe tener 5 dígitos',
    'El NIF no es válido: revisa las cifras y la letra del DNI o NIE',
  ])
})

test.each([
  [600, 3, 200, true],
  [100, 3, 33, false],
  [101, 2, 51, false],
])('%i cents for %i garments is %i each', (totalCents, quantity, cents, exact) => {
  expect(unitPrice({ totalCents, quantity })).toEqual({ cents, exact })
})

test('an imported total without a count is one lot', () => {
  expect(goodsOf({ acceptedCount: 0, payoutCents: 553 }, [])).toEqual([
    { label: 'Lote de ropa infantil usada', quantity: 1, totalCents: 553 },
  ])
})

test('quarters run from their first day to their last, across a new year', () => {
  expect(
    lastQuarters('2026-04-01', 4).map((quarter) => [periodName(quarter), quarter.from, quarter.to]),
  ).toEqual([
    ['2026-T2', '2026-04-01', '2026-06-30'],
    ['2026-T1', '2026-01-01', '2026-03-31'],
    ['2025-T4', '2025-10-01', '2025-12-31'],
    ['2025-T3', '2025-07-01', '2025-09-30'],
  ])
  expect(periodName(periodSchema.parse({ from: '1/1/2026', to: '2026-03-30' }))).toBe('2026-01-01_2026-03-30')
  expect(periodSchema.safeParse({ from: '02/01/2026', to: '01/01/2026' }).error.issues[0].path).toEqual([
    'to',
  ])
})

test('a batch has between 1 and 200 transfers', () => {
  const complaint = (count) =>
    newBatchSchema.safeParse({
      uid: '0'.repeat(32),
      executeOn: '01/01/2026',
      transfers: Array(count).fill({ id: 1, version: 1, iban: '' }),
    }).error?.issues[0].message
  expect([0, 200, 201].map(complaint)).toEqual([
    'Elige al menos una transferencia',
    undefined,
    'Una remesa admite 200 transferencias como máximo',
  ])
})
