import { expect, test } from 'vitest'

import { COLUMNS, read } from '../support/sheet-reader'

const column = (field, cells) =>
  read([`Nombre;${COLUMNS[field].title}`, ...cells.map((each) => `x;${each}`)].join('\n'))

test.each([
  [
    'amount',
    ['47,4', '€ 47.40', '1.210,50 €', '1,210.50', '4.74E+01', "47'40", '0.30000000000000004', '-'],
    [4740, 4740, 121_050, 121_050, 4740, 4740, 30, undefined],
  ],
  ['amount', ['1.234', '5,50'], [123_400, 550]],
  ['amount', ['1,234', '5.50'], [123_400, 550]],
  ['count', ['12', '12,0', '12.0', '1.234', '1.000', '１２'], [12, 12, 12, 1234, 1000, 12]],
  ['share', ['0,35', '0.325', '1', '0', '32,5 %', '1%'], [3500, 3250, 10_000, 0, 3250, 100]],
  ['share', ['35', '32,5', '0', '100', '40 %'], [3500, 3250, 0, 10_000, 4000]],
  [
    'day',
    [
      '3/2/2025',
      '03-02-25',
      '3.2.2025 18:30',
      '2025-02-03',
      '2025/2/3',
      '20250203',
      '45691',
      '3 de febrero de 2025',
      'Feb 3, 2025',
      '2025-02-02T23:30:00Z',
      '2025-02-03 10:00:00.5+00',
    ],
    Array(11).fill('2025-02-03'),
  ],
  ['day', ['19/10/90'], ['1990-10-19']],
  [
    'paid',
    ['Sí', 'SI', 'x', 'TRUE', '1', 'No', 'falso', '0', 'NULL'],
    [true, true, true, true, true, false, false, false, undefined],
  ],
  ['code', ['C-000007', 'c7', '7', 'fam-12'], ['C-000007', 'C-000007', 'C-000007', 'FAM-12']],
  ['postcode', ['1001', '="01001"', '48.005', '48005.0'], ['01001', '01001', '48005', '48005']],
  [
    'phone',
    ['600000003', '0034600000003', "'+34 600-00-00-03", '34600000003', '6.00000003E+08'],
    Array(5).fill('600 00 00 03'),
  ],
  ['phone', ['0033 612 345 678'], ['+33 6 12 34 56 78']],
])('%s reads %j', async (field, cells, expected) => {
  const { values, problems } = await column(field, cells)
  expect(problems).toEqual([])
  expect(values.map((row) => row[field])).toEqual(expected)
})

test('the person is told when bare percentages are read as percent, and only then', async () => {
  expect((await column('share', ['35', '40'])).notes).toEqual([expect.stringContaining('tanto por ciento')])
  expect((await column('share', ['0,35', '40 %'])).notes).toEqual([])
})

test.each([
  ['amount', ['1.234', '20'], 'miles o decimales'],
  ['amount', ['1.234', '5,50', '5.50'], 'miles o decimales'],
  ['amount', ['19,999', '5,50'], 'dos decimales'],
  ['amount', ['12,3,4'], 'No es un número'],
  ['amount', ['-5'], 'negativo'],
  ['amount', ['#¡REF!'], 'error de la hoja'],
  ['count', ['1,5'], 'entero'],
  ['count', ['1,000'], 'entero'],
  ['count', ['10000'], 'entre 0 y 9.999'],
  ['share', ['1', '35', '40'], 'mezcla fracciones'],
  ['share', ['35', '0,4'], 'mezcla fracciones'],
  ['share', ['135 %'], 'entre 0 y 1'],
  ['share', ['0,33333'], 'dos decimales'],
  ['day', ['10/19/1990'], 'mes delante'],
  ['day', ['31/02/2025'], 'no existe'],
  ['day', ['1990'], 'no existe'],
  ['day', ['1/1/27'], 'futura'],
  ['paid', ['quizá'], 'Sí, No'],
  ['paid', ['Sí (la mitad)'], 'Sí, No'],
  ['postcode', ['101'], '5 dígitos'],
  ['phone', ['3,46E+10'], 'recortado'],
])('%s refuses the first of %j', async (field, cells, cause) => {
  expect((await column(field, cells)).problems).toMatchObject([
    { row: 2, column: COLUMNS[field].title, cause: expect.stringContaining(cause) },
  ])
})
