import { expect, test } from 'vitest'

import { basqueCount, basqueDay, basqueList, basqueMonth, basquePercent } from '@/domain/basque'
import { localeOfPath, pathIn } from '@/domain/locale'

test.each([
  ['2026-12-29', 'plain', '2026ko abenduaren 29a'],
  ['2025-01-01', 'on', '2025eko urtarrilaren 1ean'],
  ['2030-03-02', 'on', '2030eko martxoaren 2an'],
  ['2031-05-11', 'plain', '2031ko maiatzaren 11'],
  ['2035-05-31', 'on', '2035eko maiatzaren 31n'],
  ['2041-06-30', 'to', '2041eko ekainaren 30era'],
  ['2040-10-20', 'to', '2040ko urriaren 20ra'],
  ['2000-08-15', 'from', '2000ko abuztuaren 15etik'],
  ['1900-02-21', 'of', '1900eko otsailaren 21eko'],
] as const)('%s, %s, is «%s»', (day, inCase, written) => {
  expect(basqueDay(day, inCase)).toBe(written)
})

test('months, counts, rates and lists are written the Basque way', () => {
  expect(basqueMonth('2027-09')).toBe('2027ko iraila')
  expect([1, 2, 1200].map((count) => basqueCount(count, 'jantzi'))).toEqual([
    'jantzi bat',
    '2 jantzi',
    '1.200 jantzi',
  ])
  expect(basquePercent(3250)).toBe('%\u00a032,5')
  expect(basqueList(['0-3', '3-6', '6-9'])).toBe('0-3, 3-6 eta 6-9')
})

test.each([
  ['/', '/eu'],
  ['/?utm_source=ig', '/eu?utm_source=ig'],
  ['/prendas?talla=3-6#lista', '/eu/prendas?talla=3-6#lista'],
  ['/europa', '/eu/europa'],
])('%s and %s are twins', (spanish, basque) => {
  expect([spanish, basque].map(localeOfPath)).toEqual(['es', 'eu'])
  for (const path of [spanish, basque])
    expect([pathIn('es', path), pathIn('eu', path)]).toEqual([spanish, basque])
})
