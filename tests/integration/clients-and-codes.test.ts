import { describe, expect, test } from 'vitest'

import { listValuations } from '@/features/valuations/queries/list-valuations'

import { clientForm, newClient, openBag, owedBag, sentBag, staff, stored } from '../support/records'
import { complaintsOf, payload, requestOf } from '../support/shop'

/** As the generated admin and the REST API write. */
const asStaff = async () => ({ overrideAccess: false, req: await requestOf(staff.req.user) })
const create = async (collection, data) => payload.create({ collection, data, ...(await asStaff()) })
const update = async (collection, id, data) => payload.update({ collection, id, data, ...(await asStaff()) })

describe('the client form', () => {
  test('asks for everything but the birthday', async () => {
    expect(await complaintsOf(create('clients', { language: null }))).toEqual({
      name: 'El nombre es obligatorio',
      address: 'El domicilio es obligatorio',
      postcode: 'El código postal es obligatorio',
      phone: 'El teléfono es obligatorio',
      contact: 'El contacto es obligatorio',
      language: 'El idioma es obligatorio',
      email: 'El email es obligatorio',
    })
  })

  test.each([
    [{ postcode: '1001' }, 'El código postal debe tener 5 dígitos'],
    [{ email: 'sin-arroba' }, 'El email no es válido'],
    [{ name: '   ' }, 'El nombre es obligatorio'],
    [{ name: 'x'.repeat(161) }, 'El texto es demasiado largo: caben 160 caracteres'],
    [{ birthday: '31/02/1990' }, 'Esa fecha no existe: escríbela como DD/MM/AAAA'],
    [{ birthday: '01/01/2999' }, 'La fecha no puede ser futura'],
  ])('refuses %j', async (fault, message) => {
    expect(await complaintsOf(create('clients', clientForm(fault)))).toEqual({
      [Object.keys(fault)[0]]: message,
    })
  })

  test('tidies what it stores, numbers the client, and knows an e-mail however it is typed', async () => {
    const typed = clientForm({
      email: ' Uno@Example.COM ',
      birthday: '19/10/1990',
      code: 'C-999999',
      iban: 'ES00',
      sample: true,
    })
    const client = await create('clients', typed)
    expect(client).toMatchObject({
      email: 'uno@example.com',
      birthday: '1990-10-19',
      code: 'C-000001',
      iban: null,
      sample: false,
    })
    expect(await complaintsOf(create('clients', clientForm({ email: 'UNO@example.com' })))).toEqual({
      email: 'Ya existe un cliente con ese email',
    })
    expect((await update('clients', client.id, { code: 'C-000777', name: 'Otro' })).code).toBe('C-000001')
  })

  test('«No tiene email» waives the e-mail for any number of clients', async () => {
    for (const email of ['', null]) {
      expect(await create('clients', clientForm({ email, noEmail: true }))).toMatchObject({
        email: null,
        incomplete: false,
      })
    }
  })

  test('an incomplete client is marked so and can be edited, but what is there cannot be blanked', async () => {
    const { id, incomplete } = await payload.create({ collection: 'clients', data: { name: 'Solo nombre' } })
    expect(incomplete).toBe(true)
    expect(await update('clients', id, { postcode: '48001', address: '' })).toMatchObject({
      postcode: '48001',
      incomplete: true,
    })
    expect(await complaintsOf(update('clients', id, { postcode: '' }))).toEqual({
      postcode: 'El código postal es obligatorio',
    })
    expect((await update('clients', id, clientForm())).incomplete).toBe(false)
  })

  test('a client with valuations cannot be deleted', async () => {
    const client = await newClient()
    await openBag(client)
    await expect(payload.delete({ collection: 'clients', id: client.id })).rejects.toThrow(
      'tiene valoraciones',
    )
  })
})

describe('codes', () => {
  test.each([
    [{ code: 'B22' }, 'El código debe tener formato: 2 letras mayúsculas + 1 número (ej: BB2)'],
    [{ code: 'pa1' }, 'Ya existe un código con ese valor'],
    [{ costBp: 10_001 }, 'El porcentaje debe ser un número entre 0 y 1'],
    [{ costBp: '0,35' }, 'El porcentaje debe ser un número entre 0 y 1'],
    [{ label: '' }, 'La etiqueta es obligatoria'],
  ])('refuse %j', async (fault, message) => {
    const data = { code: 'VE2', costBp: 4000, label: 'Vestido', ...fault }
    expect(await complaintsOf(create('codes', data))).toEqual({ [Object.keys(fault)[0]]: message })
  })

  test('are stored in capitals', async () => {
    expect((await create('codes', { code: ' je2', costBp: 0, label: 'Jersey' })).code).toBe('JE2')
  })
})

describe('numbering', () => {
  test.each([0, -1, 1.5, '15,5', null])('refuses %j', async (next) => {
    expect(await complaintsOf(update('counters', 'valuations', { next }))).toEqual({
      next: 'El número debe ser un entero positivo mayor a 0',
    })
  })

  test('refuses a number in use, and skips used ones', async () => {
    const client = await newClient()
    const take = async () => (await stored(await openBag(client))).number
    await update('counters', 'valuations', { next: 151 })
    expect(await take()).toBe(151)
    expect(await complaintsOf(update('counters', 'valuations', { next: 151 }))).toEqual({
      next: 'El número 151 ya está en uso',
    })
    await update('counters', 'valuations', { next: 150 })
    expect([await take(), await take()]).toEqual([150, 152])
  })
})

describe('search', () => {
  let client
  const numbers = async (query) => (await listValuations(staff.req, query)).rows.map(({ number }) => number)

  test('finds a client whatever the case, accents or spacing', async () => {
    client = await newClient({
      name: "Iñaki Muñoz D'Ávila",
      phone: '+34 688 12 34 56',
      email: 'i_m@example.com',
    })
    const found = async (like) =>
      (await payload.find({ collection: 'clients', where: { or: [{ search: { like } }] } })).docs.map(
        ({ id }) => id,
      )
    for (const typed of [
      'inaki munoz',
      'MUÑOZ iñaki',
      "d'avila",
      '688123456',
      '68 812 34 56',
      '0034688123456',
      'I_M@example',
      client.code,
    ]) {
      expect(await found(typed), typed).toEqual([client.id])
    }
    for (const typed of ['%', '_', '\\', "'; drop table clients --", 'a\0zzz'])
      expect(await found(typed), typed).toEqual([])
  })

  test('finds a valuation by number, reference or client, and filters and pages', async () => {
    await update('counters', 'valuations', { next: 1500 })
    await sentBag(client)
    await owedBag(client)
    for (let n = 0; n < 24; n += 1) await openBag(client)

    expect(await numbers({ search: '#150' })).toEqual([150])
    expect(await numbers({ search: 'val-2026-0151' })).toEqual([151])
    expect(await numbers({ search: '152' })).toEqual([1525, 1524, 1523, 1522, 1521, 1520, 152])
    expect(await numbers({ search: 'MUNOZ', filter: 'por_pagar' })).toEqual([1501])
    expect(await numbers({ search: client.code.toLowerCase(), filter: 'necesita_decision' })).toEqual([
      1501, 1500,
    ])
    expect(await numbers({ search: 'nadie así' })).toEqual([])
    expect((await listValuations(staff.req, { page: 99 })).page).toBe(1)
    expect(await listValuations(staff.req, { search: '688123456', page: 2 })).toMatchObject({
      matching: 26,
      page: 2,
      pages: 2,
      rows: [{ number: 1500 }],
    })
  })
})
