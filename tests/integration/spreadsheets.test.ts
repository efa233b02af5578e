import { readFileSync } from 'node:fs'

import fc from 'fast-check'
import { handleEndpoints } from 'payload'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'

import { dayOf } from '@/domain/days'
import { queuesOf } from '@/domain/valuation/queues'
import { startSession } from '@/features/accounts/use-cases/sessions'
import { checkBooks, countFaults, describeVerdicts } from '@/features/books/check-books'
import { mergeClients } from '@/features/clients/merge-clients'
import { readImpact } from '@/features/impact/read-impact'
import { accountantSheet } from '@/features/payments/accountant/accountant-sheet'
import { anonymiseClient } from '@/features/privacy/erasure/anonymise-client'
import { exportRecords, templateOf } from '@/features/spreadsheets/export-records'
import { importRecords } from '@/features/spreadsheets/import-records'
import { IMPORT_KINDS } from '@/features/spreadsheets/kinds'
import { markPaid, undoPayment } from '@/features/valuations/use-cases/mark-paid'
import { inTransaction } from '@/platform/database/transaction'
import { writeSheet } from '@/platform/spreadsheet/write-sheet'

import {
  CASH_SEEN,
  IBAN,
  line,
  newAccount,
  newClient,
  newFamily,
  now,
  openBag,
  owedBag,
  sentBag,
  staff,
  stored,
} from '../support/records'
import { config, everythingStored, payload, req, rows } from '../support/shop'
import { onServer } from '../support/storage'

const sample = (name) => readFileSync(`tests/data/import/${name}.csv`)
const run = (kind, file, apply = true) => importRecords(req, { kind, bytes: Buffer.from(file), now, apply })
const all = async (collection, sort) => (await payload.find({ collection, sort, pagination: false })).docs
const exported = async (kind, format = 'csv') => writeSheet(await exportRecords(req, kind), format)
const numbered = async (number) => (await all('valuations')).find((each) => each.number === number)
const addPa1 = () => run('codes', sample('codigos'))
const VALUATIONS = 'Número;Fecha;Cliente;Estado;Prendas recibidas;Prendas aceptadas;Pago Cliente;Pagada'

async function emptyShop() {
  for (const table of ['purchase_documents', 'payments', 'mails', 'valuations', 'clients', 'codes'])
    await rows(`delete from ${table}`)
  await rows('update counters set next = 1, before_trial = null')
}
beforeEach(emptyShop)
afterEach(async () => {
  const verdicts = await checkBooks(req)
  expect(countFaults(verdicts), describeVerdicts(verdicts)).toBe(0)
})

async function moveIn() {
  await run('clients', sample('clientes'))
  return run('valuations', sample('valoraciones'))
}

async function expectNothingChanges(work) {
  const before = await everythingStored()
  const result = await work()
  expect(await everythingStored()).toEqual(before)
  return result
}

/** The one problem of a file, which then changes nothing. */
async function problemOf(kind, file) {
  const { problems, applied } = await expectNothingChanges(() => run(kind, file))
  expect([problems.length, applied]).toEqual([1, false])
  return `${problems[0].row} ${problems[0].column}: ${problems[0].cause}`
}

describe('the samples', () => {
  test.each(['codigos', 'codigos-excel-1252'])('%s gives four codes', async (name) => {
    await run('codes', sample(name))
    expect(await all('codes', 'id')).toMatchObject([
      { code: 'BB2', costBp: 3500, label: 'Body bebé' },
      { code: 'PA1', costBp: 4000, label: 'Pantalón niño' },
      { code: 'AB3', costBp: 5000, label: 'Abrigo de temporada' },
      { code: 'PJ1', costBp: 3250, label: 'Pijama "polar"; invierno' },
    ])
  })

  test.each(['clientes', 'clientes-base-anterior'])('%s gives three clients', async (name) => {
    await run('clients', sample(name))
    expect(await all('clients', 'code')).toMatchObject([
      {
        code: 'C-000001',
        name: 'Iñaki Muñoz García',
        address: 'Calle Ejemplo 1, 2.º izq.',
        postcode: '01001',
        phone: '600 00 00 01',
        language: 'eu',
        email: 'inaki@example.com',
        birthday: '1990-10-19',
        joinedOn: '2025-02-03',
      },
      { code: 'C-000002', name: 'Maite Etxeberria', phone: '600 00 00 02', email: null, incomplete: true },
      {
        code: 'C-000007',
        name: "Chloé D'Amico",
        phone: '600 00 00 03',
        language: 'fr',
        joinedOn: '2025-12-01',
      },
    ])
    expect((await newClient()).code).toBe('C-000008')
  })

  test('the valuations keep their figures, and only what is owed waits in a queue', async () => {
    expect(await moveIn()).toMatchObject({ counts: { new: 3 }, debt: { addedCents: 38_252 } })
    const valuations = await all('valuations', 'number')
    expect(valuations).toMatchObject([
      {
        number: 148,
        date: '2025-02-03',
        receivedCount: 40,
        acceptedCount: 25,
        grossCents: 15_000,
        netCents: 11_850,
        payoutCents: 4740,
        paidOn: '2025-02-03',
        closed: true,
      },
      { number: 149, status: 'rechazada_por_usuario', payoutCents: 553, paidOn: null, closed: true },
      {
        number: 150,
        grossCents: 121_050,
        netCents: 95_630,
        payoutCents: 38_252,
        lineCount: 0,
        closed: false,
      },
    ])
    expect(valuations.map((each) => queuesOf(each, '2026-01-01'))).toEqual([[], [], ['pagar']])
    expect(await all('payments')).toMatchObject([
      { date: '2025-02-03', amountCents: 4740, paymentMethod: 'transferencia' },
    ])
    expect([await rows('select 1 from mails'), await rows('select 1 from purchase_documents')]).toEqual([
      [],
      [],
    ])
    expect((await stored(await openBag(await newClient()))).number).toBe(151)
  })

  test('a preview, a second run and a template change nothing', async () => {
    for (const [kind, name] of [
      ['codes', 'codigos'],
      ['clients', 'clientes'],
      ['valuations', 'valoraciones'],
    ]) {
      const preview = await expectNothingChanges(() => run(kind, sample(name), false))
      expect(await run(kind, sample(name), preview.fingerprint)).toEqual({ ...preview, applied: true })
      const again = await expectNothingChanges(() => run(kind, sample(name)))
      expect(again.counts).toEqual({ new: 0, changed: 0, kept: 0, unchanged: preview.counts.new })
      expect(await run(kind, await writeSheet(templateOf(kind), 'xlsx'))).toMatchObject({
        problems: [],
        ignoredColumns: [],
      })
    }
  })
})

describe('an imported record is what the hooks would have made', () => {
  const withoutIdentity = async (table) =>
    (
      await rows(
        `select to_jsonb(t) - '{id,created_at,updated_at}'::text[] as row from ${table} t order by id`,
      )
    ).map(({ row }) => row)

  test('a code and a client equal those made by hand', async () => {
    const { email } = await newAccount()
    await payload.create({ collection: 'codes', data: { code: 'pa1', costBp: 4000, label: 'Pantalón' } })
    await newClient({ email, name: 'Ane Muñoz', nif: '12345678z', joinedOn: '03/02/2025' })
    const byHand = [await withoutIdentity('codes'), await withoutIdentity('clients')]
    expect(byHand[1][0].account_id).not.toBeNull()

    await emptyShop()
    await run('codes', 'codigo;porcentaje_coste;etiqueta\npa1;0,4;Pantalón')
    await run(
      'clients',
      `nombre;apellidos;domicilio;cp;telefono;contacto;email;dni;alta\nAne;Muñoz;Calle del Ejemplo 1;1001;600000001;Prueba;${email};12345678z;3/2/2025`,
    )
    expect([await withoutIdentity('codes'), await withoutIdentity('clients')]).toEqual(byHand)
  })

  test('saving a valuation through Payload finds nothing to put right', async () => {
    await moveIn()
    const imported = await withoutIdentity('valuations')
    for (const { id } of await all('valuations'))
      await payload.update({ collection: 'valuations', id, data: {} })
    expect(await withoutIdentity('valuations')).toEqual(imported)
  })
})

test('a preview that is no longer true is not applied', async () => {
  const { fingerprint } = await run('codes', sample('codigos'), false)
  await payload.create({ collection: 'codes', data: { code: 'PA1', costBp: 1000, label: 'Pantalón niño' } })
  const report = await expectNothingChanges(() => run('codes', sample('codigos'), fingerprint))
  expect(report).toMatchObject({ applied: false, counts: { new: 3, changed: 1 } })
  expect(report.rows[0].details).toEqual(['Porcentaje Coste: 10,0\u00a0% → 40,0\u00a0%'])
})

test('a sample code that the file changes outlives the trial, and the person is told of one that will not', async () => {
  await addPa1()
  await rows('update codes set sample = true')
  const { notes } = await run('codes', 'Código;Porcentaje;Etiqueta\nBB2;0,3;Body\nPA1;0,4;Pantalón niño')
  expect(notes).toEqual([expect.stringContaining('se borrarán con ellos (PA1)')])
  expect(await rows('select code from codes where not sample')).toEqual([{ code: 'BB2' }])
})

test('a failure after the first batch has been written leaves nothing', async () => {
  const file = ['Nombre', ...Array.from({ length: 2001 }, (_, index) => `Familia ${index}`)].join('\n')
  const onProgress = ({ stage, done }) => {
    if (stage === 'saving') throw new Error(`Stopped at ${done}`)
  }
  await expectNothingChanges(() =>
    expect(
      importRecords(req, { kind: 'clients', bytes: Buffer.from(file), now, apply: true, onProgress }),
    ).rejects.toThrow('Stopped at 2000'),
  )
})

test.runIf(onServer)('the same file from two tabs, beside a new client and bag, goes in once', async () => {
  const file = 'Nombre;Teléfono\nAne;600000011\nJon;600000012'
  const [client] = await Promise.all([newClient(), run('clients', file), run('clients', file)])
  expect((await all('clients', 'code')).map(({ code }) => code)).toEqual(['C-000001', 'C-000002', 'C-000003'])
  const history = `${VALUATIONS}\n50;1/1/2025;Ane;aceptada;5;5;10;Sí`
  await Promise.all([run('valuations', history), openBag(client), run('valuations', history)])
  expect([(await all('valuations')).length, (await all('payments')).length]).toEqual([2, 1])
})

test('the endpoints take a file, tell their progress, and give it back', async () => {
  const { token } = await inTransaction(req, (inner) => startSession(inner, staff.req.user.id))
  const call = (path, body = undefined) => {
    const init = { method: body ? 'POST' : 'GET', headers: { authorization: `JWT ${token}` }, body }
    return handleEndpoints({
      config,
      request: new Request(`${payload.config.serverURL}/api/spreadsheets/${path}`, init),
    })
  }
  const lines = async (path) =>
    (await (await call(path, sample('codigos'))).text())
      .trim()
      .split('\n')
      .map((each) => JSON.parse(each))

  const [progress, preview] = await lines('codes/import')
  expect([progress, await all('codes')]).toEqual([{ stage: 'checking', done: 4, total: 4 }, []])
  expect((await lines(`codes/import?apply=${preview.value.fingerprint}`)).at(-1).value.applied).toBe(true)
  const download = await call('codes/export?format=csv')
  expect(download.headers.get('content-disposition')).toBe('attachment; filename="codigos.csv"')
  expect(await download.text()).toContain('BB2;0,35;Body bebé')
  expect((await call('codes/import', Buffer.alloc(10 * 1024 * 1024 + 1))).status).toBe(413)
  expect((await call('products/import', sample('codigos'))).status).toBe(400)
})

describe('clients', () => {
  beforeEach(() => run('clients', sample('clientes')))

  test('are found by code, e-mail, or name and phone, and an empty cell erases nothing', async () => {
    const file =
      "Código;Nombre;Email;Teléfono;Domicilio\n1;Iñaki Muñoz;;;\n;Chloé D'Amico;CHLOE@example.com;;Otra 1\n;MAITE ETXEBERRIA;maite@example.com;600000002;\n;Ane;;;\n20;Jon;;;"
    expect((await run('clients', file)).counts).toMatchObject({ changed: 3, new: 2 })
    expect(await all('clients', 'code')).toMatchObject([
      { name: 'Iñaki Muñoz', email: 'inaki@example.com', postcode: '01001' },
      { email: 'maite@example.com', incomplete: false, search: expect.stringContaining('maite@') },
      { address: 'Otra 1' },
      { code: 'C-000020' },
      { code: 'C-000021', name: 'Ane', incomplete: true },
    ])
    expect((await run('clients', file)).counts.unchanged).toBe(5)
  })

  test.each([
    ['1;Begoña Ruiz;', '2 Código: C-000001 (Iñaki Muñoz García) parece otra persona'],
    ['1;Iñaki José Ruiz;otro@example.com', '2 Código: C-000001 (Iñaki Muñoz García) parece otra persona'],
    ['1;Iñaki;otro@example.com', '2 Código: C-000001 (Iñaki Muñoz García) parece otra persona'],
    ['2;Maite Etxe;', '2 Código: C-000002 (Maite Etxeberria) parece otra persona'],
    ['9;Ane;chloe@example.com', '2 Email: Ya existe un cliente con ese email: C-000007'],
    ['9;Ane;\nC-000009;Jon;', '3 Código: C-000009 ya está en la fila 2'],
    [';Ane;a@example.com\n;Jon;A@example.com', '3 Email: a@example.com ya está en la fila 2'],
    ['9;Ane;\n;Ane;', '3 Nombre: La fila 2 tiene el mismo nombre y teléfono'],
    ['8;Jon;\n9;Ane;ane@', '3 Email: El email no es válido'],
  ])('%j is refused', async (body, problem) => {
    expect(await problemOf('clients', `Código;Nombre;Email\n${body}`)).toContain(problem)
  })

  test.each([sample('valoraciones'), 'Número;Fecha;Cliente;Estado;Email\n1;1/1/2025;Ane;pendiente;'])(
    'a file of another kind is refused',
    (file) => expect(run('clients', file)).rejects.toMatchObject({ code: 'other_kind' }),
  )

  test.each(['2024-015', '1234567'])(
    'one erased with the code %s is not brought back unannounced',
    async (code) => {
      const file = `Código;Nombre\n${code};Ane`
      await run('clients', file)
      const ane = (await all('clients')).find(({ name }) => name === 'Ane')
      await inTransaction(req, (inner) => anonymiseClient(inner, ane, '2025-12-31'))
      expect((await run('clients', file, false)).notes).toEqual([expect.stringContaining('se borraron')])
    },
  )

  test('get an account only by its confirmed e-mail', async () => {
    const users = [
      await newAccount(),
      await newAccount({ confirmedAt: null }),
      await newAccount({ linkOnHold: true }),
    ]
    await run('clients', ['Nombre;Email', ...users.map(({ email }) => `Familia;${email}`)].join('\n'))
    expect((await all('clients', 'code')).slice(3).map(({ account }) => account)).toEqual([
      users[0].id,
      null,
      null,
    ])
  })

  test('a merged duplicate does not come back, and its valuations go to the survivor', async () => {
    const [inaki, maite] = await all('clients', 'code')
    await mergeClients(staff, { survivor: inaki.id, duplicate: maite.id })
    expect((await expectNothingChanges(() => run('clients', sample('clientes')))).counts.kept).toBe(1)
    await run('valuations', sample('valoraciones'))
    expect((await numbered(149)).client).toBe(inaki.id)
  })
})

describe('valuations', () => {
  test.each([
    ['1;1/1/2025;Nadie;aceptada;5;5;10;Sí', 'Cliente: No hay ningún cliente «Nadie»'],
    ['1;1/1/2025;1;aceptada;5;6;10;Sí', 'Prendas aceptadas: Son más que las 5 recibidas'],
    ['1;1/1/2025;1;caducada;5;5;10;Sí', 'Pagada: Solo se paga una valoración aceptada'],
    ['1;1/1/2025;1;pagada;5;5;10;No', 'Pagada: Dice que no está pagada'],
    ['1;1/1/2025;1;aceptada;5;5;;No', 'Pago Cliente: Una valoración enviada o por pagar necesita'],
    ['1;1/1/2025;1;aceptada;5;5;;Sí', 'Pago Cliente: Una valoración pagada necesita'],
    ['1;1/1/2025;1;pendiente;;;;\n1;1/1/2025;2;pendiente;;;;', 'Número: El número 1 ya está en la fila 2'],
  ])('%j is refused', async (body, problem) => {
    await run('clients', sample('clientes'))
    expect(await problemOf('valuations', `${VALUATIONS}\n${body}`)).toContain(problem)
  })

  test('a file that does not say what was paid creates no debt', async () => {
    await run('clients', sample('clientes'))
    expect(
      await problemOf('valuations', 'numero;fecha;cliente;estado;pago_total\n1;1/1/2025;1;aceptada;10'),
    ).toContain('Pagada: Falta esta columna')
  })

  test('what is still open waits in its queue, and what was accepted counts towards impact', async () => {
    const family = await newFamily()
    const states = [
      'pendiente;;;;',
      'en_proceso;9;;;',
      'Pendiente Aceptación;9;4;8;',
      'aceptada;9;4;8;',
      'pagada;9;3;6;',
      'rechazada;;;;',
    ]
    await run(
      'valuations',
      [VALUATIONS, ...states.map((state, index) => `${index + 1};1/1/2025;1;${state}`)].join('\n'),
    )
    const valuations = await all('valuations', 'number')
    expect(valuations.map((each) => queuesOf(each, '2025-01-09'))).toEqual([
      ['valorar'],
      ['valorar'],
      ['respuesta'],
      ['datos'],
      [],
      [],
    ])
    expect((await readImpact(family.req)).impact).toMatchObject({ garments: 7, earnedCents: 600 })
  })

  test('a corrected file mends what nobody has touched, and leaves a trace', async () => {
    await moveIn()
    const report = await run(
      'valuations',
      `${VALUATIONS}\n148;3/2/2025;1;aceptada;;;48;Sí\n150;1/12/2025;7;pagada;;;;`,
    )
    expect(report).toMatchObject({ counts: { changed: 2 }, debt: { addedCents: 0, clearedCents: 38_252 } })
    expect(
      await rows('select amount_cents::int as cents, voided_at is null as live from payments order by id'),
    ).toEqual([
      { cents: 4740, live: false },
      { cents: 4800, live: true },
      { cents: 38_252, live: true },
    ])
    expect(await numbered(150)).toMatchObject({
      closed: true,
      grossCents: 121_050,
      paymentMethod: 'efectivo',
    })
  })

  describe('corrected', () => {
    const HEADERS = 'Número;Fecha;Cliente;Estado;Importe'
    const load = (body, more = '') => run('valuations', `${HEADERS}${more}\n${body}`)
    const payments = () =>
      rows(
        'select date, payment_method as method, account_holder as holder, voided_at is null as live from payments order by id',
      )
    /** State, amount and voided amount of each payment in the accountant's export. */
    async function booked(from, to) {
      const sheet = await accountantSheet(staff.req, { from, to }, dayOf(now))
      return sheet.rows
        .filter((row) => row[9]?.type === 'text')
        .map((row) => [9, 7, 11].map((at) => row[at]?.value))
    }
    const bookedToday = () => booked(dayOf(now), dayOf(now))

    beforeEach(async () => {
      await run('clients', sample('clientes'))
      await load('1;1/1/2025;1;pagada;10\n2;2/1/2025;2;pagada;20\n3;3/1/2025;2;caducada;30')
    })

    test('how it was paid is not another payment', async () => {
      await load(
        '1;1/1/2025;1;pagada;10;transferencia;Iñaki\n2;2/1/2025;2;pagada;20;efectivo;',
        ';Forma de pago;Titular',
      )
      expect(await payments()).toMatchObject([
        { method: 'transferencia', holder: 'Iñaki', live: true },
        { method: 'efectivo', holder: null, live: true },
      ])
      expect(await bookedToday()).toEqual([])
    })

    test('the accountant is told what was voided and what stands in its place', async () => {
      for (const euros of [11, 12]) await load(`1;1/1/2025;1;pagada;${euros}`)
      expect(await bookedToday()).toEqual([
        ['ANULADO', undefined, 1000],
        ['Pagado', 1200, undefined],
      ])
      expect((await booked('2025-01-01', '2025-01-01')).filter(([state]) => state === 'Pagado')).toEqual([
        ['Pagado', 1200, undefined],
      ])
    })

    test('«pagada» that becomes «aceptada» is owed, where the status is what says so', async () => {
      expect(await load('1;1/1/2025;1;aceptada;10')).toMatchObject({
        counts: { unchanged: 1 },
        notes: [expect.stringContaining('siguen pagadas')],
      })
      const file = '1;1/1/2025;1;aceptada;10\n2;2/1/2025;2;pagada;20'
      expect(await load(file)).toMatchObject({
        counts: { changed: 1 },
        debt: { addedCents: 1000 },
        notes: [],
      })
      expect(await payments()).toMatchObject([{ live: false }, { live: true }])
      expect((await load(file)).counts.unchanged).toBe(2)
    })

    test('a payment with no date of its own moves with its valuation', async () => {
      await load('2;2/1/2025;2;pagada;20;9/1/2025', ';Fecha de pago')
      await load('1;5/4/2025;1;pagada;10\n2;5/1/2025;2;pagada;20')
      expect((await payments()).filter(({ live }) => live).map(({ date }) => date)).toEqual([
        '2025-01-09',
        '2025-04-05',
      ])
    })

    test('a file that does not say what was paid turns nothing into a debt', async () => {
      expect(await problemOf('valuations', `${HEADERS}\n3;3/1/2025;2;aceptada;30`)).toContain(
        'Pagada: Falta esta columna',
      )
    })

    test("a debt starts with its client's payment details, and history does not", async () => {
      await run(
        'clients',
        `Código;Nombre;Forma de pago;IBAN;Titular\n2;Maite Etxeberria;transferencia;${IBAN};Maite\n7;Chloé D'Amico;efectivo;;`,
      )
      const file = [
        '3;3/1/2025;2;aceptada;30;;',
        '4;3/1/2025;2;aceptada;30;efectivo;',
        '5;3/1/2025;2;aceptada;30;;Otra Persona',
        '6;3/1/2025;2;pagada;30;;',
        '7;3/1/2025;7;aceptada;999;;',
        '8;3/1/2025;7;aceptada;1000;;',
      ].join('\n')
      const { rows: shown } = await load(file, ';Forma de pago;Titular')
      expect(shown[0].details).toContain(`IBAN: (vacío) → ${IBAN}`)
      expect(
        (await all('valuations', 'number')).slice(2).map((v) => [v.paymentMethod, v.iban, v.accountHolder]),
      ).toEqual([
        ['transferencia', IBAN, 'Maite'],
        ['efectivo', IBAN, 'Maite'],
        ['transferencia', null, 'Otra Persona'],
        [null, null, null],
        ['efectivo', null, null],
        [null, null, null],
      ])
      expect((await load(file, ';Forma de pago;Titular')).counts.unchanged).toBe(6)
    })
  })

  test('one that was paid or unmarked here is left alone', async () => {
    await moveIn()
    await markPaid(staff, { id: (await numbered(150)).id, ...CASH_SEEN })
    await undoPayment(staff, await numbered(148))
    expect(await all('purchase-documents')).toMatchObject([{ totalCents: 38_252, goods: [{ quantity: 31 }] }])
    const report = await expectNothingChanges(() => run('valuations', sample('valoraciones')))
    expect(report).toMatchObject({ counts: { kept: 2, unchanged: 1 }, debt: { addedCents: 0 } })
  })

  test('one that was made here is left alone, and its number is not given to another', async () => {
    await addPa1()
    const { date } = await stored(await owedBag(await newClient()))
    const edited = await expectNothingChanges(() =>
      run('valuations', `${VALUATIONS}\n1;${date};1;aceptada;5;2;99;Sí`),
    )
    expect(edited.rows).toMatchObject([{ verdict: 'kept', details: ['Se hizo aquí'] }])
    expect(await problemOf('valuations', `${VALUATIONS}\n1;1/1/2020;1;aceptada;5;2;99;Sí`)).toContain(
      'Ese número es de otra valoración',
    )
  })

  test('are refused on trial, while imported clients keep their codes for after it', async () => {
    await rows('update counters set before_trial = 1')
    await expect(moveIn()).rejects.toMatchObject({ code: 'on_trial' })
    expect(await rows("select before_trial::int from counters where id = 'clients'")).toEqual([
      { before_trial: 8 },
    ])
  })
})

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
    const status = fc.constantFrom(
      'pendiente',
      'aceptada',
      'pagada',
      'caducada',
      'valorada_pendiente_aceptacion',
    )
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
