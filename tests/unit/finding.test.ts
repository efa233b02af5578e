import fc from 'fast-check'
import { describe, expect, test } from 'vitest'

import { birthMonths, mailingMonday, outgrownSize, sizeOn, wantedSizes } from '@/domain/alerts'
import { SIZES, sizeSlug } from '@/domain/catalogue/product'
import { searchTerms } from '@/domain/catalogue/search-terms'
import { searchPath } from '@/features/catalogue/paths'
import { readFilter } from '@/features/catalogue/site/read-filter'

test.each([
  ['86', '12-18 18-24 0-24'],
  ['Talla 86', '12-18 18-24 0-24'],
  ['t86', '12-18 18-24 0-24'],
  ['80-86 cm', '12-18 0-24'],
  ['80/86', '12-18 0-24'],
  ['talla 56', '0-3 0-24'],
  ['98cm', '24-36'],
  ['de 3 a 6 meses', '3-6 0-24'],
  ['6m', '3-6 6-9 0-24'],
  ['talla 62 o 98', '0-3 3-6 24-36 0-24'],
  ['3 años', '24-36'],
  ['recién nacida', '0-3 0-24'],
  ['talla 110', ''],
])('a search for «%s» is one for sizes: %s', (typed, sizes) => {
  expect(searchTerms(typed).map((term) => term.sizes.map(sizeSlug).join(' '))).toEqual([sizes])
})

test('whatever is typed, a term has only letters and digits', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.string(), (any, ascii) =>
      searchTerms(any + ascii).every(({ words, beginnings }) =>
        [...words, ...beginnings].every((word) => /^[\p{L}\p{N}]+$/u.test(word)),
      ),
    ),
    { seed: 18 },
  )
})

test('a filter is read back from its address', () => {
  const anyFilter = fc.record({
    type: fc.constant(null),
    sizes: fc.subarray([...SIZES]),
    kind: fc.constantFrom('', 'pantalon-corto'),
    brand: fc.constantFrom('', 'h-m'),
    text: fc.constantFrom('', 'niña & 100% #1'),
    cheapestFirst: fc.boolean(),
    page: fc.integer({ min: 1, max: 40 }),
  })
  fc.assert(
    fc.property(anyFilter, (filter) => {
      const { searchParams } = new URL(searchPath(filter), 'https://tienda.example')
      const params = [...searchParams.keys()].map((name) => [name, searchParams.getAll(name)])
      expect(readFilter(Object.fromEntries(params))).toEqual(filter)
    }),
    { seed: 18 },
  )
  expect(searchPath(readFilter({ talla: '7-8', orden: 'x', pagina: '-1', q: ' \0' }))).toBe('/prendas')
})

describe('a child born in March 2026', () => {
  test.each([
    ['2025-12-01', '0-3 3-6'],
    ['2026-05-31', '0-3 3-6'],
    ['2026-06-01', '3-6 6-9'],
    ['2027-03-01', '12-18 18-24'],
    ['2029-02-28', '24-36'],
    ['2029-03-01', ''],
  ])('on %s is shown %s', (day, sizes) => {
    expect(
      wantedSizes([{ birthMonth: '2026-03' }], day)
        .map(sizeSlug)
        .join(' '),
    ).toBe(sizes)
  })

  test('outgrows a size when it turns three months, and not when it is born', () => {
    const outgrown = (since, today) => outgrownSize({ birthMonth: '2026-03' }, since, today)
    expect(outgrown('2026-05-25', '2026-06-01')).toBe('0-3 meses')
    expect([outgrown('2026-02-23', '2026-03-02'), outgrown('2026-06-01', '2026-06-08')]).toEqual([
      undefined,
      undefined,
    ])
  })
})

test('every month that can be chosen has a size', () => {
  const months = birthMonths('2027-01-31')
  expect([months[0], months.at(-1), new Set(months).size]).toEqual(['2027-10', '2024-02', 45])
  expect(months.filter((month) => !sizeOn('2027-01-31', month))).toEqual([])
})

test.each([
  ['2027-01-11T11:59+01:00', null],
  ['2027-01-11T12:00+01:00', '2027-01-11'],
  ['2027-07-12T12:00+02:00', '2027-07-12'],
  ['2027-01-11T21:00+01:00', null],
  ['2027-01-12T09:00+01:00', '2027-01-11'],
  ['2027-01-13T12:00+01:00', null],
  ['2027-01-17T12:00+01:00', null],
])('at %s, the mail that may leave is that of %s', (instant, monday) => {
  expect(mailingMonday(new Date(instant))).toBe(monday)
})
