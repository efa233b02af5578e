import { expect, test } from 'vitest'

import { removeStaff } from '@/features/accounts/use-cases/manage-accounts'
import { cancelBatch } from '@/features/payments/use-cases/close-batch'
import { undoPayment } from '@/features/payments/use-cases/mark-paid'
import { askForErasure } from '@/features/privacy/use-cases/ask-for-erasure'
import { importRecords } from '@/features/spreadsheets/use-cases/import-records'

import { batchOf, transferDebt } from '../support/debts'
import { VALUATIONS } from '../support/imports'
import { closedBag } from '../support/personal-data'
import { newAccount, newClient, now, staff } from '../support/records'
import { requestOf, rows } from '../support/shop'
import { identifyShop } from '../support/shop-details'

await identifyShop()

const GONE = 'Personal de la tienda'
let numbers = 0

/** Someone who has paid, undone that, made and cancelled a batch, and imported a valuation. */
async function colleague(firstName, lastName) {
  const user = await newAccount({ role: 'admin', firstName, lastName })
  const actor = { ...staff, req: await requestOf(user) }
  const client = await newClient()
  const id = await closedBag(client, actor)
  await undoPayment(actor, { id })
  const batch = await batchOf([await transferDebt(client)], {}, actor)
  await cancelBatch(actor, { id: batch })
  const number = (numbers += 100)
  const bytes = Buffer.from(`${VALUATIONS}\n${number};1/1/2025;${client.code};pendiente;;;;`)
  await importRecords(actor.req, { kind: 'valuations', bytes, now, apply: true })

  return {
    async names() {
      const found = await rows(
        `select unnest(array[marked_by, voided_by]) as name from payments where valuation_id = $1
         union all select unnest(array[made_by, closed_by]) from bank_batches where id = $2
         union all select coalesce(substring(detail from ', por (.*)'), $4) from valuation_events
           where valuation_id = (select id from valuations where number = $3)`,
        [id, batch, number, GONE],
      )
      expect(found).toHaveLength(5)
      return [...new Set(found.map(({ name }) => name))]
    },
    async erase() {
      await removeStaff(staff.req, user.id)
      await askForErasure(staff.req, { account: user.id }, now)
    },
  }
}

/** As they were stored before they named an account. */
const forgetSigners = () =>
  rows(`update payments set marked_by_user_id = null, voided_by_user_id = null;
        update bank_batches set made_by_user_id = null, closed_by_user_id = null;
        update valuation_events set user_id = null where who = 'Importación'`)

test("erasing a member of staff takes the name off what they signed, and not off a namesake's", async () => {
  const [leaving, staying] = [await colleague('Ane', 'Gil'), await colleague('Ane', 'Gil')]
  await leaving.erase()
  expect([await leaving.names(), await staying.names()]).toEqual([[GONE], ['Ane Gil']])
})

test('rows that hold only a name lose it once nobody else could have signed them', async () => {
  const [first, namesake] = [await colleague('Jon', 'Paz'), await colleague('Jon', 'Paz')]
  const longer = await colleague('Jon', 'Paz Ruiz')
  await forgetSigners()
  await first.erase()
  expect(await namesake.names()).toEqual(['Jon Paz'])
  await namesake.erase()
  expect([await first.names(), await namesake.names(), await longer.names()]).toEqual([
    [GONE],
    [GONE],
    ['Jon Paz Ruiz'],
  ])
})
