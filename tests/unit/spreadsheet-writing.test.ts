import fc from 'fast-check'
import { readXlsx } from 'hucre'
import { expect, test } from 'vitest'

import { cell } from '@/platform/spreadsheet/cells'
import { guardFormula, unguardFormula } from '@/platform/spreadsheet/formula-guard'
import { spreadsheetDownload, writeSpreadsheet } from '@/platform/spreadsheet/write-spreadsheet'

const sheet = {
  name: 'Compras',
  rows: [
    ['Nombre', 'Día', 'Prendas', 'Importe', 'Parte'].map(cell.heading),
    [
      cell.text('Iñaki; "el mayor"'),
      cell.day('2025-03-30'),
      cell.integer(0),
      cell.cents(121_050),
      cell.percentage(3250),
    ],
    [cell.text('=1+1'), cell.day(null), cell.text('+34 600'), cell.cents(-5), cell.text('a_x0041_\nb')],
  ],
}

test('a CSV is written for Spanish Excel, and none of its text can run', async () => {
  expect((await writeSpreadsheet(sheet, 'csv')).toString()).toBe(
    '\ufeffNombre;Día;Prendas;Importe;Parte\r\n' +
      '"Iñaki; ""el mayor""";30/03/2025;0;1210,50;0,325\r\n' +
      `'=1+1;;'+34 600;-0,05;"a_x0041_\nb"\r\n`,
  )
})

test('a workbook holds real numbers and dates, and text as it was', async () => {
  expect((await readXlsx(await writeSpreadsheet(sheet, 'xlsx'))).sheets[0].rows.slice(1)).toEqual([
    ['Iñaki; "el mayor"', new Date('2025-03-30T00:00:00Z'), 0, 1210.5, 0.325],
    ['=1+1', null, '+34 600', -0.05, 'a_x0041_\nb'],
  ])
})

test('a workbook holds the words that every JavaScript object already has', async () => {
  const words = ['constructor', '__proto__', 'toString', 'valueOf']
  const workbook = await writeSpreadsheet(
    { name: 'Notas', rows: [words.map((word) => cell.text(word))] },
    'xlsx',
  )
  expect((await readXlsx(workbook)).sheets[0].rows).toEqual([words])
})

test('a download has a name that cannot break its header', async () => {
  const { headers } = await spreadsheetDownload(sheet, 'csv', 'a"\r\nb')
  expect(headers.get('content-disposition')).toBe('attachment; filename="a-b.csv"')
})

test('guarding any text against formulas can be undone', () => {
  const texts = fc.string({ unit: fc.constantFrom(...`'=+-@\ta`) })
  fc.assert(
    fc.property(texts, (typed) => {
      expect(guardFormula(typed)).not.toMatch(/^[=+\-@\t]/)
      expect(unguardFormula(guardFormula(typed))).toBe(typed)
    }),
    { seed: 1 },
  )
})
