import { expect, test } from 'vitest'

import { basqueAtTime } from '@/domain/basque'
import { closuresToAnnounce, openDayFrom, parseHolidays } from '@/domain/opening/calendar'
import { parseStretches, summariseWeek } from '@/domain/opening/hours'
import { closureLine, openingLine, weekdaysLine } from '@/features/website/site/opening-lines'

const split = '9:00-11:50 y 17:00-20:00'
const hours = {
  monday: split,
  tuesday: split,
  wednesday: split,
  thursday: split,
  friday: split,
  saturday: '9:30-13:00',
}
const summer = { from: '2027-08-02', to: '2027-08-22', reason: 'Nos vamos de vacaciones.' }
const calendar = { hours, holidays: '25/12, 6/1', closures: [summer] }

test.each([
  ['2027-01-11T07:59:00Z', 'Cerrado ahora. Abrimos hoy a las 9:00'],
  ['2027-01-11T08:00:00Z', 'Abierto ahora, hasta las 11:50'],
  ['2027-01-11T10:50:00Z', 'Cerrado ahora. Abrimos hoy a las 17:00'],
  ['2027-01-11T19:00:00Z', 'Cerrado ahora. Abrimos mañana a las 9:00'],
  ['2027-01-11T23:30:00Z', 'Cerrado ahora. Abrimos hoy a las 9:00'],
  ['2027-01-16T12:00:00Z', 'Cerrado ahora. Abrimos el lunes a las 9:00'],
  ['2027-07-05T07:00:00Z', 'Abierto ahora, hasta las 11:50'],
  ['2026-12-25T09:00:00Z', 'Cerrado ahora. Abrimos mañana a las 9:30'],
  ['2027-08-02T08:00:00Z', 'Cerrado ahora. Abrimos el 23 de agosto a las 9:00'],
])('at %s, by the clock in Madrid: %s', (instant, text) => {
  expect(openingLine(calendar, new Date(instant), 'es').text).toBe(text)
})

test.each([
  ['2027-01-11T07:59:00Z', 'Itxita orain. Gaur irekiko dugu, 9:00etan'],
  ['2027-01-11T08:00:00Z', 'Irekita orain, 11:50 arte'],
  ['2026-12-25T09:00:00Z', 'Itxita orain. Bihar irekiko dugu, 9:30ean'],
  ['2027-01-16T12:00:00Z', 'Itxita orain. Astelehenean irekiko dugu, 9:00etan'],
  ['2027-08-02T08:00:00Z', 'Itxita orain. Abuztuaren 23an irekiko dugu, 9:00etan'],
])('at %s, in Basque: %s', (instant, text) => {
  expect(openingLine(calendar, new Date(instant), 'eu').text).toBe(text)
})

test.each(['13:00ean', '17:00etan', '9:05ean', '9:20an', '16:45ean'])(
  'a Basque time is declined: %s',
  (at) => {
    expect(basqueAtTime(at.replace(/\D+$/, ''))).toBe(at)
  },
)

test('a shop with no hours is closed, with no promise', () => {
  expect(openingLine({ hours: {} }, new Date(), 'es')).toEqual({ open: false, text: 'Cerrado ahora' })
})

test.each(['', 'Cerrado', ' cerrado. '])('%j is a closed day', (typed) => {
  expect(parseStretches(typed)).toEqual([])
})

test.each([
  '9-13, 16.30-20',
  ' 09:00 – 13:00 y 16:30 a 20:00 ',
  'De 9 a 13, y de 16:30 a 20.',
  '9h-13h / 16h30-20h',
  'desde las 9 hasta las 13 horas y de 16.30 a 20:00 h.',
])('%j is a split day', (typed) => {
  expect(parseStretches(typed)).toEqual([
    { opens: '09:00', closes: '13:00' },
    { opens: '16:30', closes: '20:00' },
  ])
})

test.each(['mañanas', '9:00', '13:00-9:00', '9-14 y 13-20', '9:60-10:00', '9-25', '9-10-11', '9-13 y'])(
  '%j is not hours',
  (typed) => {
    expect(parseStretches(typed)).toBeNull()
  },
)

test('holidays are days that exist', () => {
  expect(parseHolidays('1/1, 29/02')).toEqual(['01-01', '02-29'])
  expect(parseHolidays('1/1, 31/2')).toBeNull()
})

test('neighbouring days with the same hours share a line', () => {
  const runs = summariseWeek({ ...hours, saturday: null })
  expect(
    runs.map((run) => [weekdaysLine(run.weekdays, 'es'), weekdaysLine(run.weekdays, 'eu'), run.hours]),
  ).toEqual([
    ['Lunes a viernes', 'Astelehenetik ostiralera', ['9:00-11:50', '17:00-20:00']],
    ['Sábado y domingo', 'Larunbata eta igandea', []],
  ])
  expect(weekdaysLine(['tuesday', 'wednesday', 'thursday'], 'eu')).toBe('Asteartetik ostegunera')
  expect(weekdaysLine(['sunday'], 'eu')).toBe('Igandea')
})

test('a closure is announced from two weeks before until its last day', () => {
  const announced = ['2027-07-18', '2027-07-19', '2027-08-22', '2027-08-23'].map(
    (day) => closuresToAnnounce(calendar, day).length,
  )
  expect(announced).toEqual([0, 1, 1, 0])
  expect(closureLine(summer, 'es')).toBe('Cerramos del 2 de agosto al 22 de agosto.')
  expect(closureLine(summer, 'eu')).toBe('Denda itxita egongo da abuztuaren 2tik abuztuaren 22ra.')
})

test.each([
  ['2027-01-05', '2027-01-05'],
  ['2027-01-06', '2027-01-07'],
  ['2027-01-10', '2027-01-11'],
  ['2027-08-01', '2027-08-23'],
])('from %s, the shop first opens on %s', (day, open) => {
  expect(openDayFrom(calendar, day)).toBe(open)
  expect(openDayFrom({}, day), 'with no hours').toBe(day)
})
