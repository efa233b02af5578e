import { readFileSync } from 'node:fs'

import { afterEach, beforeEach, expect, test } from 'vitest'

import { all, emptyShop, expectBalancedBooks, expectNothingChanges, run, sample } from '../support/imports'

beforeEach(async () => {
  await emptyShop()
  await run('clients', sample('clientes'))
})
afterEach(expectBalancedBooks)

const awkward = (name) => readFileSync(`tests/data/awkward/${name}`)
const ANE = [{ name: 'Ane Ruiz', email: 'ane@example.com' }]

test.each([
  ['04-date1904-true.xlsx', 'valuations', [{ date: '2025-02-03', payoutCents: 4000 }]],
  ['05-merged-cells.xlsx', 'valuations', [{ paidOn: '2025-02-03' }, { paidOn: '2025-02-04' }]],
  ['07-hidden-sheet.xlsx', 'codes', [{ code: 'BB2', costBp: 4000 }]],
  ['08-two-surnames.csv', 'clients', [{ name: 'Ane Ruiz Gil' }]],
  ['09-cdata-cell.xlsx', 'clients', ANE],
  ['11-chart-tab.xlsx', 'valuations', [{ imported: true }]],
  ['12-pasted-phone.csv', 'clients', [{ phone: '600 00 00 81' }]],
  ['13-dni-without-zero.csv', 'clients', [{ nif: '01234567L' }]],
  ['14-iban-word.csv', 'clients', [{ iban: 'ES9121000418450200051332' }]],
  ['15a-no-cell-addresses.xlsx', 'clients', ANE],
  ['15c-parts-at-root.xlsx', 'clients', ANE],
  ['15d-iso-time-cell.xlsx', 'clients', ANE],
  ['16-ods-message.ods', 'clients', ANE],
  [
    '17-excel-97.xls',
    'valuations',
    [
      { date: '2025-02-03', payoutCents: 4050 },
      { date: '2025-02-04', payoutCents: 2000 },
    ],
  ],
])('%s is stored as its owner meant', async (file, kind, expected) => {
  const before = (await all(kind)).length
  expect(await run(kind, awkward(file))).toMatchObject({ applied: true, problems: [] })
  expect((await all(kind, 'id')).slice(before)).toMatchObject(expected)
})

test.each([
  ['01-mac-roman.csv', /acentos.*XLSX o «CSV UTF-8»/],
  ['02-dos-cp850.csv', /acentos.*XLSX o «CSV UTF-8»/],
  ['03-garbled-utf8.csv', /acentos.*XLSX o «CSV UTF-8»/],
  ['06-quotes-swallow-rows.csv', /contiene otras filas.*Quítalas/],
  ['15b-sharedstrings-capital.xlsx', /no se pueden leer sus celdas.*guárdalo de nuevo/],
])('%s is refused whole, with the cause and the remedy', async (file, message) => {
  const said = await expectNothingChanges(() =>
    run('clients', awkward(file)).then(
      ({ problems }) => problems[0].cause,
      (refusal) => refusal.message,
    ),
  )
  expect(said).toMatch(message)
})

test.each([
  ['Nombre;Apellido 1;Apellido 2\nAne;Gil;Gil', 'Ane Gil Gil'],
  ['2º apellido;1er apellido;Nombre\nGil;Ruiz;Ane', 'Ane Ruiz Gil'],
  ['Nombre;Primer apellido;Segundo apellido\nAne;Ruiz;', 'Ane Ruiz'],
  ['Nombre completo;Apellido1;Apellido2\nAne Ruiz Gil;Ruiz;Gil', 'Ane Ruiz Gil'],
])('the surnames of %j join the name once', async (file, name) => {
  expect((await run('clients', file, false)).rows).toMatchObject([{ name }])
})
