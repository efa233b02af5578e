import { buffer } from 'node:stream/consumers'

import fc from 'fast-check'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'

import { markPaid } from '@/features/payments/use-cases/mark-paid'
import { anonymiseClient } from '@/features/privacy/use-cases/anonymise-client'
import { IMPORT_KINDS } from '@/features/spreadsheets/kinds'
import { exportSpreadsheet } from '@/features/spreadsheets/use-cases/export-records'
import { inTransaction } from '@/platform/database/transaction'
import { contentOf } from '@/platform/spreadsheet/write-spreadsheet'

import {
  addPa1,
  all,
  emptyShop,
  expectBalancedBooks,
  expectNothingChanges,
  moveIn,
  numbered,
  problemOf,
  run,
  sample,
  VALUATIONS,
} from '../support/imports'
import { CASH_SEEN, IBAN, line, newClient, openBag, owedBag, sentBag, staff } from '../support/records'
import { everythingStored, payload, req } from '../support/shop'

const exported = async (kind, format = 'csv') =>
  buffer(await contentOf(await exportSpreadsheet(req, kind), format))

beforeEach(emptyShop)
afterEach(expectBalancedBooks)

describe('exports', () => {
  async function expectRoundTrip(format) {
    const files = []
    for (const kind of IMPORT_KINDS)
      files.push([kind, await exported(kind, format), String(await exported(kind))])
    await expectNothingChanges(async () => {
      for (const [kind, file] of files)
        expect(await run(kind, file)).toMatchObject({
          problems: [],
          ignoredColumns: [],
          counts: { new: 0, changed: 0, kept: 0 },
        })
    })
    await emptyShop()
    for (const [kind, file, csv] of files) {
      expect((await run(kind, file)).problems).toEqual([])
      expect(String(await exported(kind))).toBe(csv)
    }
  }

  test('what was made here imports back unchanged, also into an empty shop', async () => {
    await addPa1()
    const client = await newClient({
      name: '=Ane "txiki"; y Jon',
      address: '-1.º',
      nif: '12345678Z',
      paymentMethod: 'transferencia',
      iban: IBAN,
      accountHolder: '@Ane',
    })
    await newClient({ email: null, noEmail: true })
    await openBag(client, { lines: [line()] })
    await sentBag(client)
    await markPaid(staff, { id: await owedBag(client), ...CASH_SEEN })
    await expectRoundTrip('csv')
  })

  test("an erased client's data does not come back, and their history still travels", async () => {
    await moveIn()
    const [inaki] = await all('clients', 'code')
    await inTransaction(req, (inner) => anonymiseClient(inner, inaki, '2025-12-31'))
    const old = await expectNothingChanges(async () => [
      await run('clients', sample('clientes')),
      await run('valuations', `${VALUATIONS};Notas\n148;3/2/2025;1;aceptada;;;;;Es Iñaki`),
    ])
    expect(old.map(({ counts }) => counts.kept)).toEqual([1, 1])
    expect((await run('clients', 'Nombre\nIñaki', false)).notes).toEqual([
      expect.stringContaining('se borraron'),
    ])
    expect(await problemOf('valuations', `${VALUATIONS}\n9;1/1/2025;1;aceptada;5;5;10;No`)).toContain(
      'nada pendiente',
    )

    await expectRoundTrip('csv')
    expect(JSON.stringify(await everythingStored())).not.toMatch(/Iñaki|inaki/)
    expect(await numbered(148)).toMatchObject({ erased: true, payoutCents: 4740 })
  })

  test('a stored spelling is not a change', async () => {
    await newClient({ name: 'In\u0303aki  Muñoz', phone: '+34 600.11.22.33' })
    await newClient({ phone: '33 612 345 678' })
    expect((await run('clients', await exported('clients'))).counts.unchanged).toBe(2)
  })

  test.each([
    ['csv', 1],
    ['xlsx', 2],
  ])('seeded records survive %s', async (format, seed) => {
    const words = fc.string({
      unit: fc.constantFrom(...`=+-@'";,|ñÉ€<&\\0aZ_x😀`),
      minLength: 1,
      maxLength: 12,
    })
    const day = fc
      .date({ min: new Date('1950-01-01'), max: new Date('2025-12-31'), noInvalidDate: true })
      .map((date) => date.toISOString().slice(0, 10))
    const cents = fc.integer({ min: 1, max: 999_999_999 })
    const status = fc.constantFrom('aceptada', 'pagada', 'caducada', 'valorada_pendiente_aceptacion')
    const seeds = fc.sample(fc.record({ name: words, note: words, day, cents, status, bp: fc.nat(10_000) }), {
      seed,
      numRuns: 100,
    })
    const file = (header, row) =>
      [
        header,
        ...seeds.map((each, index) =>
          row(each, index + 1)
            .map((value) => `"${String(value).replaceAll('"', '""')}"`)
            .join(';'),
        ),
      ].join('\n')
    const plain = (typed) => typed.replace(/^'*[=+\-@]/, "'$&")

    await run(
      'codes',
      file('codigo;porcentaje;etiqueta', ({ bp, name }, n) => [
        `A${'ABCDEFGHIJK'[Math.floor(n / 10)]}${n % 10}`,
        bp / 10_000,
        plain(name),
      ]),
    )
    await run(
      'clients',
      file('codigo;nombre;cumpleanos;c_postal', ({ name, day, bp }, n) => [n, plain(name), day, 1000 + bp]),
    )
    await run(
      'valuations',
      file('numero;fecha;cliente;estado;pago_total;notas', (each, n) => [
        n,
        each.day,
        n,
        each.status,
        each.cents / 100,
        `a\n${each.note}`,
      ]),
    )
    await expectRoundTrip(format)

    expect((await all('codes', 'code')).map(({ costBp, label }) => [costBp, label])).toEqual(
      seeds.map(({ bp, name }) => [bp, name]),
    )
    expect((await all('clients', 'code')).map(({ name, birthday }) => [name, birthday])).toEqual(
      seeds.map(({ name, day }) => [name, day]),
    )
    expect((await all('valuations', 'number')).map(({ payoutCents, notes }) => [payoutCents, notes])).toEqual(
      seeds.map(({ cents, note }) => [cents, `a\n${note}`]),
    )
  })

  test('products are written with their prices', async () => {
    const data = {
      name: '+Peto',
      size: '3-6 meses',
      condition: 'bueno',
      type: 'outlet',
      priceCents: 1250,
      outletPriceCents: 900,
      publishOn: '2025-03-01',
    }
    await payload.create({ collection: 'products', data })
    expect(String(await exported('products')).split('\r\n')[1]).toBe(
      "P-0001;'+Peto;;3-6 meses;bueno;outlet;12,50;9,00;01/03/2025;Sí;No;;",
    )
  })
})
