import { afterEach, beforeEach, describe, expect, test } from 'vitest'

import { importRecords } from '@/features/spreadsheets/use-cases/import-records'
import { up as markEarlierEdits } from '@/migrations/20261226_093258_earlier_edits'

import {
  all,
  emptyShop,
  expectBalancedBooks,
  expectNothingChanges,
  numbered,
  run,
  sample,
  VALUATIONS,
} from '../support/imports'
import { IBAN, now, staff } from '../support/records'
import { payload, req, rows } from '../support/shop'

beforeEach(async () => {
  await emptyShop()
  await run('clients', sample('clientes'))
})
afterEach(expectBalancedBooks)

const preview = (kind, file) => run(kind, file, false)
const warningsOf = async (kind, file) => (await preview(kind, file)).rows.flatMap(({ warnings }) => warnings)

describe('a status that its figures contradict', () => {
  test('«Pendiente» with an amount is asked about', async () => {
    const file = `${VALUATIONS}\n1;1/1/2025;1;Pendiente;20;15;48,30;No`
    expect((await expectNothingChanges(() => run('valuations', file))).problems).toEqual([
      { row: 2, column: 'Estado', value: 'Pendiente', cause: expect.stringMatching(/«aceptada».*«enviada»/) },
    ])
  })

  test('«Rechazada» with an offer was turned down by the family', async () => {
    const file = `${VALUATIONS}\n1;1/1/2025;1;Rechazada;20;12;20,00;No\n2;1/1/2025;1;Rechazada;20;0;0;No`
    expect(await warningsOf('valuations', file)).toEqual([expect.stringContaining('rechazó la oferta')])
    await run('valuations', file)
    expect(await numbered(1)).toMatchObject({ status: 'rechazada_por_usuario', payoutCents: 2000 })
    expect(await numbered(2)).toMatchObject({ status: 'rechazada' })
    expect((await preview('valuations', file)).counts.unchanged).toBe(2)
  })
})

test('debts, warnings and changes come before the rest of a long file', async () => {
  const row = (number, paid = 'Sí', amount = 10) =>
    `${number};1/1/2025;1;aceptada;5;5;${amount};${paid};efectivo`
  const file = (lines) => [`${VALUATIONS};Forma de pago`, ...lines].join('\n')
  await run('valuations', file([row(50)]))
  const lines = Array.from({ length: 100 }, (_, index) => row(index + 1))
  Object.assign(lines, {
    49: row(50, 'Sí', 11),
    69: row(70).replace(';efectivo', ''),
    89: row(90, 'No'),
    99: row(100, 'No', 7),
  })
  const report = await preview('valuations', file(lines))
  expect(report.rows).toHaveLength(24)
  expect(report.rows.slice(0, 5)).toMatchObject([
    { row: 91, debt: expect.stringMatching(/^Pasa a deberse: 10,00/) },
    { row: 101, debt: expect.stringMatching(/^Pasa a deberse: 7,00/) },
    { row: 71, warnings: [expect.stringContaining('menos celdas que encabezados')] },
    { row: 51, verdict: 'changed' },
    { row: 2, warnings: [] },
  ])
})

test.each([
  ['aceptada;10;31/01/2025;;;', 'El pago (31/01/2025) es anterior a la valoración (01/02/2025)'],
  ['aceptada;10;;;;', 'remesa: falta la forma de pago'],
  ['aceptada;10;;transferencia;;Ane Ruiz', 'remesa: falta el IBAN'],
  [`aceptada;10;;transferencia;${IBAN};`, 'remesa: falta el titular'],
  [`aceptada;10;;transferencia;${IBAN};王秀英`, 'letras latinas'],
  ['aceptada;1000;;efectivo;;', 'demasiado para pagarlo en efectivo'],
  ['en_valoracion;10;;;;', 'su importe no se ofrece ni se debe'],
  [`aceptada;10;;transferencia;${IBAN};Ane Ruiz`, undefined],
  ['aceptada;10;01/02/2025;;;', undefined],
])('the valuation %j warns: %s', async (rest, warning) => {
  const headers = 'Número;Fecha;Cliente;Estado;Importe;Fecha de pago;Forma de pago;IBAN;Titular'
  const report = await preview('valuations', `${headers}\n1;01/02/2025;1;${rest}`)
  expect(report.rows).toMatchObject([{ warnings: warning ? [expect.stringContaining(warning)] : [] }])
})

test.each([
  ['Maite Etxeberria;Plaza Ejemplo 2;611111111', ['C-000002']],
  ['MAITE ETXEBERRIA;;600000092', ['C-000002']],
  ['Ane Ruiz;Sol 1;611111111\nAne Ruiz;Sol 1;611111112', ['la fila 2']],
  ['Maite Etxeberria;Otra 5;611111111', []],
  ['Jon Etxeberria;Plaza Ejemplo 2;600000002', []],
])('the new client %j is likened to %j', async (body, twins) => {
  expect(await warningsOf('clients', `Nombre;Domicilio;Teléfono\n${body}`)).toEqual(
    twins.map((twin) => expect.stringContaining(`misma persona que ${twin}`)),
  )
})

describe('what the shop has changed since a file was imported', () => {
  const CORRECTED = 'ES6000491500051234567892'
  const file = (address) => `Código;Nombre;Domicilio;IBAN;Titular\n9;Ane Ruiz;${address};${IBAN};Ane Ruiz`
  const ane = async () => (await all('clients')).find(({ code }) => code === 'C-000009')
  const overwrite = (kind, text) =>
    importRecords(req, { kind, bytes: Buffer.from(text), now, apply: true, overwrite: true })

  beforeEach(() => run('clients', file('Sol 1')))

  test('is kept, while the rest of its row goes in, until staff say otherwise', async () => {
    await payload.update({ collection: 'clients', id: (await ane()).id, data: { iban: CORRECTED } })
    expect(await expectNothingChanges(() => run('clients', file('Sol 1')))).toMatchObject({
      conflictCount: 1,
      rows: [
        { verdict: 'kept', warnings: [expect.stringContaining(`se conserva ${CORRECTED}, y no ${IBAN}`)] },
      ],
    })
    await run('clients', file('Luna 2'))
    expect(await ane()).toMatchObject({ address: 'Luna 2', iban: CORRECTED })

    await overwrite('clients', file('Luna 2'))
    expect(await ane()).toMatchObject({ iban: IBAN, editedFields: null })
  })

  test("includes a code's percentage", async () => {
    await run('codes', sample('codigos'))
    const [{ id, costBp }] = await all('codes')
    const asStaff = { collection: 'codes', id, overrideAccess: false, req: staff.req }
    await payload.update({ ...asStaff, data: { costBp: 1234 } })
    expect((await expectNothingChanges(() => run('codes', sample('codigos')))).counts.kept).toBe(1)
    await overwrite('codes', sample('codigos'))
    expect(await payload.findByID(asStaff)).toMatchObject({ costBp })
  })

  test('is whatever a client holds, if it was saved again before edits were recorded', async () => {
    await rows(
      `update clients set iban = '${CORRECTED}', updated_at = now() + interval '1 day' where code = 'C-000009'`,
    )
    await markEarlierEdits({ db: payload.db.drizzle })
    await run(
      'clients',
      `Código;Nombre;Teléfono;IBAN\n9;Ane Ruiz;611111111;${IBAN}\n2;Maite Etxeberria;622222222;`,
    )
    expect(await all('clients', 'code')).toMatchObject([
      {},
      { phone: '622 22 22 22' },
      {},
      { phone: '611 11 11 11', iban: CORRECTED },
    ])
  })
})
