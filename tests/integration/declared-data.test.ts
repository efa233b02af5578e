import { expect, test } from 'vitest'

import { declared } from '@/shop/feature'

import { req, rows } from '../support/shop'

const named = (part) =>
  declared(req, part)
    .flat()
    .map(({ table, column }) => `${table}.${column}`)
    .sort()

test.each([
  ['clients', 'clientColumns'],
  ['users', 'accountColumns'],
])('every foreign key to %s is, once, among the %s of a feature', async (table, part) => {
  const keys = await rows(
    `select distinct conrelid::regclass || '.' || attname as name
     from pg_constraint join pg_attribute on attrelid = conrelid and attnum = any(conkey)
     where contype = 'f' and confrelid = $1::regclass`,
    [table],
  )
  expect(named(part)).toEqual(keys.map(({ name }) => name).sort())
})
