import { afterEach, beforeEach, describe, expect, test } from 'vitest'

import { mergeClients } from '@/features/clients/use-cases/merge-clients'
import { anonymiseClient } from '@/features/privacy/use-cases/anonymise-client'
import { inTransaction } from '@/platform/database/transaction'

import {
  all,
  emptyShop,
  expectBalancedBooks,
  expectNothingChanges,
  numbered,
  problemOf,
  run,
  sample,
} from '../support/imports'
import { newAccount, staff } from '../support/records'
import { req } from '../support/shop'

beforeEach(emptyShop)
afterEach(expectBalancedBooks)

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
