import { expect, onTestFinished, test, vi } from 'vitest'

import { addDays, dayOf, formatInstant, formatLongDay, maskDay, parseDay } from '@/domain/days'
import { pastDaySchema } from '@/domain/schemas'

test.each([
  ['2026-12-31T22:59:59Z', '2026-12-31'],
  ['2026-12-31T23:00:00Z', '2027-01-01'],
  ['2026-07-14T21:59:59Z', '2026-07-14'],
  ['2026-07-14T22:00:00Z', '2026-07-15'],
])('%s is %s in Madrid', (instant, day) => {
  expect(dayOf(new Date(instant))).toBe(day)
})

test('days are added and shown without a time zone getting in', () => {
  expect(addDays('2026-03-20', 15)).toBe('2026-04-04')
  expect(addDays('2028-02-28', 1)).toBe('2028-02-29')
  expect(formatLongDay('2026-01-01')).toBe('1 de enero de 2026')
  expect(formatInstant(new Date('2026-07-14T22:05:00Z'))).toBe('15/07/2026 00:05')
})

test.each(['31/02/2020', '29/02/2021', '00/01/2020', '01/13/2020', '01/01/1899', '1/1/20'])(
  '%s is not a day',
  (typed) => {
    expect(parseDay(typed)).toBeNull()
  },
)

test('a day that has not come yet in Madrid is refused', () => {
  vi.setSystemTime('2026-12-31T23:30:00Z')
  onTestFinished(() => vi.useRealTimers())
  const schema = pastDaySchema('Falta')
  expect(schema.parse('1/1/2027')).toBe('2027-01-01')
  expect(schema.safeParse('02/01/2027').error.issues[0].message).toBe('La fecha no puede ser futura')
})

test.each([
  ['19101990', '19/10/1990'],
  ['191', '19/1'],
  ['19/101', '19/10/1'],
  ['1/2/1990', '1/2/1990'],
  ['19-10-1990', '19/10/1990'],
  ['1990-10-19', '19/10/1990'],
  ['1a9x', '19'],
  ['19/10/199012', '19/10/1990'],
  ['19//1990', '19//1990'],
])('typing %s shows %s', (typed, shown) => {
  expect(maskDay(typed)).toBe(shown)
})
