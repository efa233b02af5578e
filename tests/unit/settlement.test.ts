import { expect, test } from 'vitest'

import { isOutsideEea } from '@/domain/payments/eea'
import { settlementDay } from '@/domain/payments/settlement'

test.each([
  ['a Friday', '2026-10-02', '2026-10-02'],
  ['a Saturday', '2026-10-03', '2026-10-05'],
  ['a Sunday', '2026-10-04', '2026-10-05'],
  ['a Spanish holiday on which banks do settle', '2026-10-12', '2026-10-12'],
  ['Christmas', '2025-12-25', '2025-12-29'],
  ["New Year's Day", '2026-01-01', '2026-01-02'],
  ['1 May', '2026-05-01', '2026-05-04'],
  ['Maundy Thursday', '2026-04-02', '2026-04-02'],
  ['Good Friday', '2026-04-03', '2026-04-07'],
  ['Good Friday', '2027-03-26', '2027-03-30'],
  ['Good Friday', '2025-04-18', '2025-04-22'],
  ['Good Friday, after a full moon on a Sunday', '2021-04-02', '2021-04-06'],
  ['the latest Good Friday', '2038-04-23', '2038-04-27'],
  ['Good Friday, when the full moon is brought forward', '2049-04-16', '2049-04-20'],
])('a transfer asked for %s, %s, settles on %s', (_, asked, settled) => {
  expect(settlementDay(asked)).toBe(settled)
})

test('the SEPA area is wider than the EEA', () => {
  const countries = ['ES', 'FR', 'NO', 'LI', 'IS', 'GB', 'CH', 'AD', 'MC', 'SM', 'GI', 'VA']
  expect(countries.filter(isOutsideEea)).toEqual(['GB', 'CH', 'AD', 'MC', 'SM', 'GI', 'VA'])
})
