// Files imported into a shop that starts empty, and what they leave in it.
import { readFileSync } from 'node:fs'

import { expect } from 'vitest'

import { importRecords } from '@/features/spreadsheets/use-cases/import-records'
import { checkBooks, countFaults, describeVerdicts } from '@/shop/check-books'

import { now } from './records'
import { everythingStored, payload, req, rows } from './shop'

export const sample = (name) => readFileSync(`tests/data/import/${name}.csv`)
export const run = (kind, file, apply = true) =>
  importRecords(req, { kind, bytes: Buffer.from(file), now, apply })
export const all = async (collection, sort) =>
  (await payload.find({ collection, sort, pagination: false })).docs
export const numbered = async (number) => (await all('valuations')).find((each) => each.number === number)
export const addPa1 = () => run('codes', sample('codigos'))
export const VALUATIONS =
  'Número;Fecha;Cliente;Estado;Prendas recibidas;Prendas aceptadas;Pago Cliente;Pagada'

export async function emptyShop() {
  for (const table of ['purchase_documents', 'payments', 'mails', 'valuations', 'clients', 'codes'])
    await rows(`delete from ${table}`)
  await rows('update counters set next = 1, before_trial = null')
}

export async function expectBalancedBooks() {
  const verdicts = await checkBooks(req)
  expect(countFaults(verdicts), describeVerdicts(verdicts)).toBe(0)
}

export async function moveIn() {
  await run('clients', sample('clientes'))
  return run('valuations', sample('valoraciones'))
}

export async function expectNothingChanges(work) {
  const before = await everythingStored()
  const result = await work()
  expect(await everythingStored()).toEqual(before)
  return result
}

/** The one problem of a file, which then changes nothing. */
export async function problemOf(kind, file) {
  const { problems, applied } = await expectNothingChanges(() => run(kind, file))
  expect([problems.length, applied]).toEqual([1, false])
  return `${problems[0].row} ${problems[0].column}: ${problems[0].cause}`
}
