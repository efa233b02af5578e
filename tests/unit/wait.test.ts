import { expect, test } from 'vitest'

import { mondayOf } from '@/domain/days'
import { waitDays } from '@/domain/valuation/wait'

test.each([
  ['the queue at the recent pace', 19, { bags: 40, days: 28 }, 14],
  ['never under a week', 0, { bags: 100, days: 28 }, 7],
  ['never over two months', 500, { bags: 5, days: 28 }, 60],
  ['a usual week, in a shop with no history', 49, { bags: 1, days: 20 }, 14],
  ['one busy day counts as a week', 19, { bags: 10, days: 1 }, 14],
])('the wait is %s', (_, ahead, pace, days) => {
  expect(waitDays(ahead, pace)).toBe(days)
})

test('weeks run from Monday to Sunday', () => {
  expect(['2026-03-23', '2026-03-29', '2026-03-30'].map(mondayOf)).toEqual([
    '2026-03-23',
    '2026-03-23',
    '2026-03-30',
  ])
})
