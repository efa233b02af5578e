// What an earlier release let a trial do is done here in SQL, and the migration is run over it.
import { expect, test } from 'vitest'

import { giveAccount } from '@/features/payments/use-cases/choose-payment'
import { createSampleData } from '@/features/sample-data/use-cases/create-sample-data'
import { migrations } from '@/migrations'

import { batchOf, OTHER_IBAN } from '../support/debts'
import { IBAN, newClient, now, owedBag, sentBag, staff } from '../support/records'
import { everythingStored, payload, req, rows } from '../support/shop'

const upgrade = () =>
  migrations.find(({ name }) => name.endsWith('_part_practice')).up({ db: payload.db.drizzle })
const column = async (text) => (await rows(text)).flatMap(Object.values)

await createSampleData(req, now)
// That release's samples had no brand.
await rows('update products set brand = null')

test('a trial that nobody has touched stays as it is', async () => {
  const before = await everythingStored()
  await upgrade()
  expect(await everythingStored()).toEqual(before)
})

test('practice is parted from what is real, but only in a shop on trial', async () => {
  const remembered = { paymentMethod: 'transferencia', iban: IBAN, accountHolder: 'La Titular' }
  const [overwritten, spared] = [await newClient(), await newClient(remembered)]
  await sentBag(spared)
  const id = await owedBag(overwritten)
  await giveAccount(staff, { id, iban: IBAN, accountHolder: 'Inventada' })
  const batch = await batchOf([id])
  await rows(`
    update clients set payment_method = 'transferencia', iban = '${IBAN}', account_holder = 'Inventada' where id = ${overwritten.id};
    update bank_batches set file = regexp_replace(file, 'ES159999[0-9]+', '${OTHER_IBAN}') where id = ${batch};
    update mails set sample = false;
    update codes set cost_bp = 3000 where code = 'PJ1';
    update clients set email = 'suya@example.com' where contact = 'Ane';
    update products set name = 'Mi peto' where name = 'Peto verde';
    update products set sold = true where name = 'Pijama teja';
    update products set name = 'De una línea', sample = false where name = 'Jersey azul';
    update valuation_lines set product_id = (select id from products where name = 'De una línea')
      where id = (select max(id) from valuation_lines)`)

  await rows('update counters set before_trial = null')
  const real = await everythingStored()
  await upgrade()
  expect(await everythingStored()).toEqual(real)

  await rows('update counters set before_trial = 1')
  await upgrade()
  expect(await rows('select email, payment_method, iban from clients where not sample order by id')).toEqual([
    { email: 'suya@example.com', payment_method: null, iban: null },
    { email: overwritten.email, payment_method: null, iban: null },
    { email: spared.email, payment_method: 'transferencia', iban: IBAN },
  ])
  expect(await column('select code from codes where not sample order by 1')).toEqual(['BB2', 'PA1', 'PJ1'])
  expect(await column('select name from products where not sample')).toEqual(['Mi peto'])
  expect(await column('select distinct sample from mails')).toEqual([true])
  const [file] = await column(`select file from bank_batches where id = ${batch}`)
  expect(file.match(/ES\d{22}/g)).toEqual(['ES1599990001410000000009', IBAN])
})
