import { expect, test } from 'vitest'

import { judge } from '@/domain/reports/advice'
import { figuresOf } from '@/domain/reports/figures'
import { monthsOf, usualPeriods } from '@/domain/reports/periods'

test('the tenth sale is the first to give a rate', () => {
  const withSales = (sales) =>
    figuresOf({
      ...{ costed: sales, costedTakingsCents: 4000, soldCostCents: 1000 },
      ...{ putOnSale: 40, soldSince: sales, timed: sales, medianDays: 12.5 },
    })
  expect(withSales(9)).toMatchObject({
    marginCents: 3000,
    marginBp: null,
    sellThroughBp: null,
    daysToSell: null,
  })
  expect(withSales(10)).toMatchObject({ marginBp: 7500, sellThroughBp: 2500, daysToSell: 13 })
})

test('where no cost is known there is no margin and no value, and an empty rail is worth zero', () => {
  const unknown = figuresOf({ sold: 20, takingsCents: 9000, left: 3, leftUncosted: 3 })
  expect(unknown).toMatchObject({ marginCents: null, marginBp: null, stockCents: null })
  expect(figuresOf().stockCents).toBe(0)
})

test.each([
  ['sells out within a month', { sold: 30, left: 9 }, 'short', 27],
  ['lasts just a month', { sold: 30, left: 10 }, null],
  ['is gone, after too few sales to tell', { sold: 9, left: 0 }, null],
  ['has more families waiting than garments', { sold: 0, left: 12, waiting: 13 }, 'short', null],
  ['lasts just six months', { sold: 10, left: 20 }, null],
  ['lasts longer', { sold: 10, left: 21 }, 'plenty', 189],
  ['does not sell at all', { sold: 0, left: 10 }, 'plenty', null],
  ['only comes back', { sold: -1, left: 10 }, 'plenty', null],
  ['does not sell, but is a handful', { sold: 0, left: 9 }, null],
])('what %s', (name, counts, side, lastsDays = undefined) => {
  const supply = { name, waiting: 0, ...counts }
  expect(judge([supply], 90)).toEqual({
    short: [],
    plenty: [],
    ...(side && { [side]: [{ ...supply, lastsDays }] }),
  })
})

test('the usual periods reach back over the new year, and end with their months', () => {
  expect(usualPeriods('2028-03-31')).toEqual({
    'Este mes': { from: '2028-03-01', to: '2028-03-31' },
    'Mes pasado': { from: '2028-02-01', to: '2028-02-29' },
    'Trimestre pasado': { from: '2027-10-01', to: '2027-12-31' },
    'Últimos 12 meses': { from: '2027-04-01', to: '2028-03-31' },
    'Año pasado': { from: '2027-01-01', to: '2027-12-31' },
  })
  expect(monthsOf({ from: '2027-12-31', to: '2028-02-01' })).toEqual(['2027-12', '2028-01', '2028-02'])
})
