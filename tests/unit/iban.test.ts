import { expect, test } from 'vitest'

import { ibanFault } from '@/domain/iban'
import { ibanSchema } from '@/domain/valuation/inputs'

import { readRows } from '../support/csv'

const FAULTS = {
  valid: null,
  'wrong check digits': 'check_digits',
  'wrong national check digits': 'national_check_digits',
  'wrong length': 'length',
}

test.each(readRows('identifiers.csv').filter(({ kind }) => kind === 'iban'))(
  '$input: $result',
  ({ input, result }) => {
    expect(ibanFault(input, 'sepa')).toBe(FAULTS[result])
    expect(ibanFault(input, 'spain')).toBe(result === 'wrong length' ? 'not_spanish' : FAULTS[result])
  },
)

test('an IBAN is stored without separators, in capitals', () => {
  expect(ibanSchema('spain').parse(' es91-2100\u00a00418 4502 0005 1332 ')).toBe('ES9121000418450200051332')
})

test('staff may give any SEPA account, a family only a Spanish one', () => {
  const french = 'FR14 2004 1010 0505 0001 3M02 606'
  expect(ibanFault(french, 'sepa')).toBeNull()
  expect(ibanSchema('spain').safeParse(french).error.issues[0].message).toBe(
    'El IBAN debe tener formato español válido (ES + 22 dígitos)',
  )
  expect(ibanFault('BR15 0000 0000 0000 1093 2840 814P 2', 'sepa')).toBe('not_sepa')
})
