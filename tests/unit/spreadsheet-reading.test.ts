import { buffer } from 'node:stream/consumers'

import { writeOds, writeXlsx } from 'hucre'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import writeExcelFile from 'write-excel-file/node'
import yauzl from 'yauzl'
import yazl from 'yazl'

import { clientColumns } from '@/features/spreadsheets/use-cases/clients/columns'
import { valuationColumns } from '@/features/spreadsheets/use-cases/valuations/columns'
import { recordReader } from '@/platform/spreadsheet/read/read-records'
import { readTable } from '@/platform/spreadsheet/read/read-table'

import { COLUMNS, read } from '../support/sheet-reader'

const workbook = (rows) => writeExcelFile(rows, { dateFormat: 'dd/mm/yyyy' }).toBuffer()

async function edited(book, part, edit) {
  const source = await yauzl.fromBufferPromise(Buffer.from(await book))
  const zip = new yazl.ZipFile()
  for await (const entry of source.eachEntry()) {
    const xml = (await buffer(await source.openReadStreamPromise(entry))).toString()
    zip.addBuffer(Buffer.from(entry.fileName.endsWith(part) ? edit(xml) : xml), entry.fileName, {
      compressionLevel: 1,
    })
  }
  zip.end()
  return buffer(zip.outputStream)
}

const SMALL = [
  ['Nombre', 'Prendas'],
  ['Ane', 7],
]
const editedWorkbook = (edit) => edited(workbook(SMALL), 'sheet1.xml', edit)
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

describe('what is not as its owner wrote it', () => {
  const causes = async (file) => (await read(file)).problems.map(({ row, cause }) => `${row} ${cause}`)
  const NAMES = ['Iñaki', 'MUÑOZ', 'José Ruiz', 'Ane García', 'Jon López', 'Raúl']

  test.each([
    ['a Mac', (text) => iconv.encode(text, 'macintosh')],
    ['MS-DOS', (text) => iconv.encode(text.replace('Ane García', 'Martín'), 'cp850')],
    ['UTF-8 opened as Windows-1252', (text) => iconv.decode(Buffer.from(text), 'windows-1252')],
    ['Windows-1252 opened as UTF-8', (text) => iconv.encode(text, 'windows-1252').toString()],
  ])('the accents of %s are refused, name by name', async (_, spoil) => {
    expect(await causes(spoil(['Nombre', ...NAMES].join('\n')))).toEqual(
      NAMES.map((_, index) => expect.stringMatching(`^${index + 2} Los acentos.*CSV UTF-8`)),
    )
  })

  test('unusual names and labels are not taken for spoilt ones', async () => {
    const names = [
      'O’Brien',
      'N’diaye',
      'Dell’Acqua',
      'Carter’s',
      'JOÃO',
      'Lebœuf',
      'Ruiz–Gil',
      'Žofia',
      'Body ¡hola!',
    ]
    const file = ['Nombre', ...names].join('\n')
    for (const bytes of [file, iconv.encode(file, 'windows-1252')])
      expect((await read(bytes)).values.map(({ name }) => name)).toEqual(names)
  })

  test('an accent far down a file still tells its encoding', async () => {
    const file = `Nombre\n${'Ane Ruiz de la Torre\n'.repeat(12_000)}Begoña`
    expect((await read(file)).values.at(-1)).toEqual({ name: 'Begoña' })
  })

  test.each([
    'Nombre;Prendas\n"Ane;1\nJon";2',
    'Nombre,Color,Prendas\nAne,",1\nEva,azul,2\nJon,",3',
    'Nombre;Color;Prendas\nAne;"azul;1\nJon;rojo;2"',
    workbook([
      ['Nombre', 'Color', 'Prendas'],
      ['Ane', ';1\nJon;', 2],
    ]),
  ])('a cell that swallowed other rows is refused: %j', async (file) => {
    expect(await causes(file)).toEqual([expect.stringMatching(/^2 La celda contiene otras filas.*comillas/)])
  })

  test('a cell of two lines is not', async () => {
    expect(await causes('Nombre,Color,Prendas\nAne,"azul, rojo\ny verde",1')).toEqual([])
  })

  test('a merged cell speaks for each of its rows, unless it is a quantity', async () => {
    const rows = [
      ['Nombre', 'Pagada', 'Total con IVA'],
      ['Ane', 'Sí', 10],
      ['Jon', null, 20],
      ['Eva', 'No', null],
    ]
    const down = (column, startRow) => ({ startRow, endRow: startRow + 1, startCol: column, endCol: column })
    const { values, problems } = await read(
      writeXlsx({ sheets: [{ name: 'Datos', rows, merges: [down(1, 1), down(2, 2)] }] }),
    )
    expect(values.map(({ paid }) => paid)).toEqual([true, true, false])
    expect(problems).toMatchObject([{ row: 4, value: '20', cause: expect.stringContaining('combinada') }])
  })

  test('a hidden sheet is never read, and is named', async () => {
    const sheets = [
      { name: 'Portada', rows: [['Libro']] },
      { ...SHEET, hidden: true },
    ]
    await expect(read(writeXlsx({ sheets }))).rejects.toThrow('No se leen las hojas ocultas: «Datos»')
  })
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

test('25,000 rows are read, and one more is refused', async () => {
  const rows = (count) => Buffer.from(`Nombre\n${'Ane\n'.repeat(count)}`)
  expect((await readTable(rows(25_000), COLUMNS)).rows).toHaveLength(25_000)
  await expect(readTable(rows(25_001), COLUMNS)).rejects.toMatchObject({ code: 'too_many_rows' })
})

const SHEET = { name: 'Datos', rows: [['Nombre'], ['Ane']] }
const withHugeRepeats = (ods) =>
  edited(ods, 'content.xml', (xml) =>
    xml
      .replaceAll('<table:table-row>', '<table:table-row table:number-rows-repeated="500000">')
      .replaceAll('<table:table-cell', '$& table:number-columns-repeated="19"'),
  )
const withLastRowIn = (element) =>
  edited(writeOds({ sheets: [SHEET] }), 'content.xml', (xml) =>
    xml.replace(/(.*)(<table:table-row>.*<\/table:table-row>)/s, `$1<table:${element}>$2</table:${element}>`),
  )

/** Zeroes each part's unpacked size in the archive's directory, which the library takes as leave to unpack it all. */
async function withoutSizes(book) {
  const zip = await book
  for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 1))
    zip.writeUInt32LE(0, at + 24)
  return zip
}

test('a small workbook that declares no sizes is read', async () => {
  expect((await read(withoutSizes(withRow('')))).values).toEqual([{ name: 'Ane', count: 7 }])
})

const farCell = (column, row) => `<row r="${row}"><c r="${column}${row}"><v>1</v></c></row>`

test.each([
  ['empty', () => '\r\n;;\r\n'],
  ['too_large', () => Buffer.alloc(10 * 1024 * 1024 + 1, 'a')],
  ['too_large_unpacked', () => withRow(' '.repeat(65 * 1024 * 1024))],
  ['too_large_unpacked', () => withoutSizes(withRow(' '.repeat(65 * 1024 * 1024)))],
  [
    'too_many_rows',
    () => withRow(Array.from({ length: 26_000 }, (_, index) => farCell('A', index + 3)).join('')),
  ],
  ['too_sparse', () => withRow(farCell('A', 2_000_000_000))],
  ['too_sparse', () => withRow(farCell('XFD', 20_000))],
  ['too_sparse', () => `Nombre${';a'.repeat(20_000)}`],
  ['broken_workbook', async () => (await workbook([['Nombre']])).subarray(0, 500)],
  ['too_heavy', () => withHugeRepeats(writeOds({ sheets: [SHEET, { ...SHEET, name: 'Otra' }] }))],
  ['password', () => writeXlsx({ sheets: [SHEET], encryption: { password: 'a', spinCount: 1 } })],
  ['which_sheet', () => writeOds({ sheets: [SHEET, { ...SHEET, name: 'Otra' }] })],
  ['grouped_rows', () => withLastRowIn('table-row-group')],
  ['grouped_rows', () => withLastRowIn('table-header-rows')],
  ['not_a_sheet', () => '%PDF-1.7'],
  ['garbled', () => iconv.encode('Nombre;Código\nAne;7', 'macintosh')],
  ['missing_column', () => 'Apodo;Prendas\nAne;1'],
  ['repeated_column', () => 'Nombre;NOMBRE\nAne;Jon'],
  ['unclosed_quote', () => 'Nombre;Prendas\n"Ane;1\n"Jon";2'],
  ['unclosed_quote', () => 'Nombre;Prendas\n"Ane;1\nJon;2'],
])('a whole file is refused as %s', (code, file) => expect(read(file())).rejects.toMatchObject({ code }))
