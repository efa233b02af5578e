import { afterEach, beforeEach, describe, expect, test } from 'vitest'

import { queuesOf } from '@/domain/valuation/queues'
import { templateOf } from '@/features/spreadsheets/use-cases/export-records'
import { importRecords } from '@/features/spreadsheets/use-cases/import-records'
import { writeSpreadsheet } from '@/platform/spreadsheet/write-spreadsheet'

import { apiAs } from '../support/api'
import {
  addPa1,
  all,
  emptyShop,
  expectBalancedBooks,
  expectNothingChanges,
  moveIn,
  run,
  sample,
  VALUATIONS,
} from '../support/imports'
import { newAccount, newClient, now, openBag, staff, stored } from '../support/records'
import { payload, req, rows } from '../support/shop'
import { onServer } from '../support/storage'

beforeEach(emptyShop)
afterEach(expectBalancedBooks)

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
      expect(await run(kind, await writeSpreadsheet(templateOf(kind), 'xlsx'))).toMatchObject({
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
  const api = await apiAs(staff.req.user)
  const call = (path, body) => api(`/spreadsheets/${path}`, body)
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
