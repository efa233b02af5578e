import { buffer } from 'node:stream/consumers'

import fc from 'fast-check'
import iconv from 'iconv-lite'
import { readSheet } from 'read-excel-file/node'
import { describe, expect, test } from 'vitest'
import writeExcelFile from 'write-excel-file/node'
import yauzl from 'yauzl'
import yazl from 'yazl'

import { codeRules } from '@/domain/code'
import { typedText } from '@/domain/schemas'
import { clientColumns } from '@/features/spreadsheets/clients/columns'
import { clientCode, phone, postcode } from '@/features/spreadsheets/clients/identifiers'
import { valuationColumns } from '@/features/spreadsheets/valuations/columns'
import { cell } from '@/platform/spreadsheet/cells'
import { guardFormula, unguardFormula } from '@/platform/spreadsheet/formula-guard'
import { euros, pastDay, percentage, text, whole, yesNo } from '@/platform/spreadsheet/read/column-types'
import { recordReader } from '@/platform/spreadsheet/read/read-records'
import { readTable } from '@/platform/spreadsheet/read/read-table'
import { sheetDownload, writeSheet } from '@/platform/spreadsheet/write-sheet'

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
  expect((await writeSheet(sheet, 'csv')).toString()).toBe(
    '\ufeffNombre;Día;Prendas;Importe;Parte\r\n' +
      '"Iñaki; ""el mayor""";30/03/2025;0;1210,50;0,325\r\n' +
      `'=1+1;;'+34 600;-0,05;"a_x0041_\nb"\r\n`,
  )
})

test('a workbook holds real numbers and dates, and text as it was', async () => {
  expect((await readSheet(await writeSheet(sheet, 'xlsx'))).slice(1)).toEqual([
    ['Iñaki; "el mayor"', new Date('2025-03-30T00:00:00Z'), 0, 1210.5, 0.325],
    ['=1+1', null, '+34 600', -0.05, 'a_x0041_\nb'],
  ])
})

test('a workbook holds the words that every JavaScript object already has', async () => {
  const words = ['constructor', '__proto__', 'toString', 'valueOf']
  const workbook = await writeSheet({ name: 'Notas', rows: [words.map((word) => cell.text(word))] }, 'xlsx')
  expect(await readSheet(workbook)).toEqual([words])
})

test('a download has a name that cannot break its header', async () => {
  const { headers } = await sheetDownload(sheet, 'csv', 'a"\r\nb')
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

const COLUMNS = {
  name: { title: 'Nombre', required: true, type: text(typedText(40)) },
  amount: { title: 'Total con IVA', names: ['tot_con_iva'], type: euros },
  count: { title: 'Prendas', type: whole(0, 9_999) },
  share: { title: 'Parte', type: percentage(codeRules.costBp) },
  day: { title: 'Día', type: pastDay },
  paid: { title: 'Pagada', type: yesNo },
  code: { title: 'Código', type: clientCode },
  postcode: { title: 'Código postal', type: postcode },
  phone: { title: 'Teléfono', type: phone },
}

async function read(file) {
  const table = await readTable(Buffer.from(await file), COLUMNS)
  const reader = recordReader(table, COLUMNS, '2026-06-15')
  const rows = table.rows.map(reader.read)
  const problems = rows.flatMap((row) => row.problems)
  return {
    values: rows.map((row) => row.values),
    problems,
    notes: [...reader.notes],
    ignored: table.ignoredColumns,
  }
}

const column = (field, cells) =>
  read([`Nombre;${COLUMNS[field].title}`, ...cells.map((each) => `x;${each}`)].join('\n'))
const workbook = (rows) => writeExcelFile(rows, { dateFormat: 'dd/mm/yyyy' }).toBuffer()

/** A small workbook whose sheet's XML has been edited. */
async function editedWorkbook(edit) {
  const source = await yauzl.fromBufferPromise(
    await workbook([
      ['Nombre', 'Prendas'],
      ['Ane', 7],
    ]),
  )
  const zip = new yazl.ZipFile()
  for await (const entry of source.eachEntry()) {
    const xml = (await buffer(await source.openReadStreamPromise(entry))).toString()
    zip.addBuffer(Buffer.from(entry.fileName.endsWith('sheet1.xml') ? edit(xml) : xml), entry.fileName, {
      compressionLevel: 1,
    })
  }
  zip.end()
  return buffer(zip.outputStream)
}
const withRow = (row) => editedWorkbook((xml) => xml.replace('</sheetData>', `${row}</sheetData>`))

describe('a file as people save it', () => {
  const CLEAN = 'Nombre;Total con IVA\r\nIñaki €;1.210,50\r\nAne, "txiki";3\r\n'
  const QUOTED = '"Ane, ""txiki"""'

  test.each(
    Object.entries({
      'with quotes that are not escaped': CLEAN,
      'in UTF-8 with a BOM': `\ufeff${CLEAN}`,
      'in Windows-1252': iconv.encode(CLEAN, 'windows-1252'),
      'in UTF-16 with tabs': iconv.encode(CLEAN.replaceAll(';', '\t'), 'utf-16le', { addBOM: true }),
      'in big-endian UTF-16 without a BOM': iconv.encode(CLEAN, 'utf-16be'),
      'with commas': `Nombre,Total con IVA\nIñaki €,"1,210.50"\n${QUOTED},3`,
      'with tabs and empty cells': `Prendas\tNombre\tDía\tTotal con IVA\n\tIñaki €\t\t1210,5\n\t${QUOTED}\t\t3`,
      'with old Mac line ends and loose accents': CLEAN.replaceAll('\n', '').normalize('NFD'),
      'under titles, with gaps': `sep=;\nLibro, 2025, tienda\n;;\n${CLEAN.replace('Ane', ';\n  \nAne')};;\n;;\n`,
      'with other headers in another order': ` TOT_CON_IVA (€) ; nombre \n€;\n1 210,50 €; Iñaki €\n3,00; ${QUOTED}`,
      'with its headers repeated and a total': `${CLEAN}Nombre;Total con IVA\nTotal:;1.213,50`,
      'with a count at its foot': `${CLEAN}Total clientes: 2`,
      'with a remark under its total': `${CLEAN}TOTAL;1.213,50\nRevisado por Ane`,
      'with a subtotal and a date of printing': `${CLEAN.replace('Ane', 'Subtotal;1.210,50\nAne')}Actualizado en enero`,
      'with a separator after every row': `Nombre,Total con IVA\nIñaki €,1210.50,\n${QUOTED},3,`,
      'as a workbook': workbook([
        ['Libro'],
        [],
        [null, 'Nombre', 'Total con IVA'],
        [null, 'Iñaki €', 1210.5],
        [null, 'Ane, "txiki"', '3'],
      ]),
    }),
  )('reads the same %s', async (_, file) => {
    const { values, problems } = await read(file)
    expect(problems).toEqual([])
    expect(values).toEqual([
      { name: 'Iñaki €', amount: 121_050 },
      { name: 'Ane, "txiki"', amount: 300 },
    ])
  })

  test('says which columns, rows and sheets it leaves out', async () => {
    const sheets = [
      { sheet: 'Portada', data: [['Libro de la tienda']] },
      {
        sheet: 'Datos',
        data: [['Nombre', 'Color', null], ['Ane', 'azul', 'ojo'], [null, 'rojo'], ['Total']],
      },
    ]
    expect(await read(writeExcelFile(sheets).toBuffer())).toEqual({
      values: [{ name: 'Ane' }],
      problems: [],
      ignored: ['Color', 'C (sin encabezado)'],
      notes: [
        'Solo se lee la hoja «Datos», y no «Portada».',
        'Se saltan las filas que solo tienen algo en columnas ignoradas, como la 3.',
        'La fila 4 es de totales o un pie de tabla, y no se importa.',
      ],
    })
  })

  test("numbers rows as a spreadsheet does, and names each problem's column, value and cause", async () => {
    expect((await read('Libro\n\nNombre,prendas\n"dos\nlíneas",1\n\n,mil\nAne,3,5')).problems).toEqual([
      { row: 6, column: 'Nombre', value: '', cause: 'Este dato es obligatorio' },
      { row: 6, column: 'prendas', value: 'mil', cause: 'No es un número entero' },
      { row: 7, column: 'C', value: '5', cause: expect.stringContaining('más celdas que encabezados') },
    ])
  })

  test.each([
    ['Nombre,Total con IVA,Notas\nAne,12,50,\nJon,3,', { column: 'Total con IVA', value: '12,50' }],
    ['Nombre,Total con IVA,Notas\nAne,12,50,', { column: 'Total con IVA', value: '12,50' }],
    ['Nombre;Notas;Color\nAne;una; dos;\nJon;;', { column: 'D' }],
  ])('a value split by the separator is reported: %j', async (file, problem) => {
    expect((await read(file)).problems).toMatchObject([{ row: 2, ...problem }])
  })

  test('rows that only look like a foot are read', async () => {
    const names = async (file) => (await read(file)).values.map(({ name }) => name)
    expect(await names('Nombre\nAne\nSumaya\nTotal Look')).toEqual(['Ane', 'Sumaya', 'Total Look'])
    expect(await names('Cobro;Nombre\nTotal;Ane\nParcial;Jon')).toEqual(['Ane', 'Jon'])
    expect(await names('Nombre\nAne\nTotal\nB\nC\nD\nE')).toEqual(['Ane', 'B', 'C', 'D', 'E'])
  })

  test('a placeholder is an empty cell, unless text is required', async () => {
    const table = await readTable(
      Buffer.from('Nombre;Apodo;Domicilio;Contacto;Titular\n-;x;-;N/A;—'),
      clientColumns,
    )
    expect(recordReader(table, clientColumns, '2026-06-15').read(table.rows[0])).toEqual({
      values: { name: '-' },
      problems: [],
    })
  })

  test("a workbook's own dates, answers and formula results are read as it shows them", async () => {
    const { values, notes } = await read(
      workbook([
        ['Nombre', 'Día', 'Pagada', 'Total con IVA', 'Código postal'],
        ['Ane', new Date('2025-03-30T23:30:00Z'), true, 1210.5 * 0.79, 1001],
      ]),
    )
    expect(values).toEqual([
      { name: 'Ane', day: '2025-03-30', paid: true, amount: 95_630, postcode: '01001' },
    ])
    expect(notes).toEqual([expect.stringContaining('se redondean al céntimo')])
  })

  test("a workbook's error is not taken for an empty cell", async () => {
    const { problems } = await read(editedWorkbook((xml) => xml.replace('><v>7', ' t="e"><v>#N/A')))
    expect(problems).toMatchObject([{ row: 2, column: 'Prendas', value: '#N/A' }])
  })

  test('rows that hold only a format do not count', async () => {
    expect((await read(withRow('<row r="1048576"><c r="XFD1048576" s="0"/></row>'))).values).toHaveLength(1)
    expect((await read(`Nombre;Prendas\nAne;7\n${';\r\n'.repeat(1_000_000)}`)).values).toHaveLength(1)
  })
})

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

const CODE_HEADERS = ['Nº cliente', 'N.º de cliente', 'N° cliente', 'Número de cliente', 'Num cliente']

test.each([
  ...[...CODE_HEADERS, 'Nº', 'Número'].map((header) => [`${header};Nombre`, clientColumns, { code: 0 }]),
  ...CODE_HEADERS.map((header) => [
    `Nº;Fecha;Cliente;${header};Estado`,
    valuationColumns,
    { number: 0, client: 3 },
  ]),
  ['Número;Código;Nombre', clientColumns, { code: 1 }],
  ['Código (postal);Nombre (y mote)', clientColumns, { code: undefined, postcode: 0, name: 1 }],
  ['Nombre;Teléfono (fijo);Teléfono (móvil)', clientColumns, { phone: 2 }],
  ['Nombre;Email (trabajo);Email', clientColumns, { email: 2 }],
  [
    'Nº;Cliente;Estado;Fecha (pago);Fecha (entrega);Total (con IVA) [€];Importe (sin IVA)',
    valuationColumns,
    { paidOn: 3, date: 4, grossCents: 5, netCents: 6, payoutCents: undefined },
  ],
])('the headers %s are understood', async (headers, columns, expected) => {
  const { places } = await readTable(Buffer.from(headers), columns)
  expect(Object.keys(expected).map((field) => places.get(field))).toEqual(Object.values(expected))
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

test('25,000 rows are read, and one more is refused', async () => {
  const rows = (count) => Buffer.from(`Nombre\n${'Ane\n'.repeat(count)}`)
  expect((await readTable(rows(25_000), COLUMNS)).rows).toHaveLength(25_000)
  await expect(readTable(rows(25_001), COLUMNS)).rejects.toMatchObject({ code: 'too_many_rows' })
})

const farCell = (column, row) => `<row r="${row}"><c r="${column}${row}"><v>1</v></c></row>`

test.each([
  ['empty', () => '\r\n;;\r\n'],
  ['too_large', () => Buffer.alloc(10 * 1024 * 1024 + 1, 'a')],
  ['too_large_unpacked', () => withRow(' '.repeat(65 * 1024 * 1024))],
  [
    'too_many_rows',
    () => withRow(Array.from({ length: 26_000 }, (_, index) => farCell('A', index + 3)).join('')),
  ],
  ['too_sparse', () => withRow(farCell('A', 2_000_000_000))],
  ['too_sparse', () => withRow(farCell('XFD', 20_000))],
  ['too_sparse', () => `Nombre${';a'.repeat(20_000)}`],
  ['broken_workbook', async () => (await workbook([['Nombre']])).subarray(0, 500)],
  ['old_workbook', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['not_a_sheet', () => '%PDF-1.7'],
  [
    'mixed_encodings',
    () => Buffer.concat([Buffer.from('Nombre\nIñaki\n'), iconv.encode('Begoña', 'windows-1252')]),
  ],
  ['missing_column', () => 'Apodo;Prendas\nAne;1'],
  ['repeated_column', () => 'Nombre;NOMBRE\nAne;Jon'],
  ['unclosed_quote', () => 'Nombre;Prendas\n"Ane;1\nJon;2'],
  ['unclosed_quote', () => 'Nombre;Prendas\n"Ane;1\n"Jon";2'],
])('a whole file is refused as %s', (code, file) => expect(read(file())).rejects.toMatchObject({ code }))
