import { afterEach, beforeEach, describe, expect, test } from 'vitest'

import { dayOf } from '@/domain/days'
import { queuesOf } from '@/domain/valuation/queues'
import { readImpact } from '@/features/account-area/queries/read-impact'
import { accountantExport } from '@/features/payments/queries/accountant-export'
import { markPaid, undoPayment } from '@/features/payments/use-cases/mark-paid'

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
import { CASH_SEEN, IBAN, newClient, newFamily, now, owedBag, staff, stored } from '../support/records'
import { rows } from '../support/shop'

beforeEach(emptyShop)
afterEach(expectBalancedBooks)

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
      const sheet = await accountantExport(staff.req, { from, to }, dayOf(now))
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
