// The test server's locale is C, as is the embedded database's.
import { expect, test } from 'vitest'

import { newClient } from '../support/records'
import { payload, rows } from '../support/shop'
import { NAMES_IN_ORDER } from '../support/spanish-names'

test('clients sort as in a Spanish list', async () => {
  for (const name of NAMES_IN_ORDER.toReversed()) await newClient({ name })
  const { docs } = await payload.find({ collection: 'clients', sort: 'name', pagination: false })
  expect(docs.map(({ name }) => name)).toEqual(NAMES_IN_ORDER)
})

test('no column of names is left to sort by bytes', async () => {
  const columns = await rows(
    `select table_name from information_schema.columns
     where table_schema = 'public' and data_type = 'character varying' and collation_name is null
       and column_name ~ '^((first_|last_|seller_)?name|label|brand|kind)(_eu)?$' order by 1`,
  )
  // Their names are never listed.
  expect(columns.map((column) => column.table_name)).toEqual(['counters', 'payload_migrations', 'shop'])
})
