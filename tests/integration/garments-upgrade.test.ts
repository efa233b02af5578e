import { expect, test } from 'vitest'

import { priceOf } from '@/domain/catalogue/product'
import { openArchive } from '@/features/backups/use-cases/archive/open-archive'
import { dropEverything } from '@/features/backups/use-cases/database/drop-everything'
import { loadTables } from '@/features/backups/use-cases/database/load-tables'
import { placePhotos } from '@/features/backups/use-cases/place-photos'
import { restoreBackup } from '@/features/backups/use-cases/restore-backup'
import { selectGarments } from '@/features/garments/queries/read-garments'
import { removeSampleData } from '@/features/sample-data/use-cases/remove-sample-data'
import { applyMigrations } from '@/platform/database/migrate'
import { sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import { checkBooks } from '@/shop/check-books'

import { payload, req, rows } from '../support/shop'

const RELEASE = 'tests/data/backups/20261225_085500_search_index.zip'
const PRODUCT = { name: 'Nuevo', size: '3-6 meses', condition: 'bueno', priceCents: 500 }
const nextNumber = async () => (await payload.create({ collection: 'products', data: PRODUCT })).garment

const KEPT =
  'id, name, size, condition, type, price_cents, outlet_price_cents, brand, active, sold, publish_on'

test('no number is given again after a restore, or once the trial has ended', async () => {
  const archive = await openArchive(RELEASE)
  const aDayLater = new Date(Date.parse(archive.manifest.createdAt) + 86_400_000)
  await restoreBackup(req, archive, aDayLater).finally(archive.close)
  const real = await nextNumber()
  expect(real).toBeGreaterThan(5_000 + 24 * 50)

  const practice = await payload.create({ collection: 'products', data: { ...PRODUCT, sample: true } })
  await removeSampleData(req)
  expect(await rows('select id from garments')).toEqual([{ id: real }])
  expect(await nextNumber()).toBe(practice.garment + 1)
})

test('the upgrade gives each product of the last release one garment, and invents none for its lines', async () => {
  const archive = await openArchive(RELEASE)
  await placePhotos(archive)
  await inTransaction(req, dropEverything)
  await applyMigrations(payload, archive.manifest.migrations)
  await inTransaction(req, (inner) => loadTables(inner, archive)).finally(archive.close)
  // Its sample shop had made no product from a line.
  const [line] = await rows(`
    update valuation_lines set product_id = (select min(id) from products) where id = (
      select line.id from valuation_lines line join valuations on valuations.id = valuation_id
      where status = 'aceptada' order by quantity desc, line.id limit 1)
    returning id, product_id, label, ceil(payout_cents / quantity)::int as share`)
  await rows('update products set sold = true where id = $1', [line.product_id])
  const before = await rows(`select ${KEPT} from products order by id`)

  await applyMigrations(payload)

  expect(await rows(`select ${KEPT} from products order by id`)).toEqual(before)
  const { docs: products } = await payload.find({ collection: 'products', sort: 'id', pagination: false })
  const garments = await selectGarments(req, sql`order by id`)
  expect(products.some((product) => priceOf(product).beforeCents)).toBe(true)
  expect(garments).toMatchObject(
    products.map((product) => ({
      productId: product.id,
      priceCents: priceOf(product).cents,
      beforeCents: priceOf(product).beforeCents,
      state: product.sold ? 'vendida' : 'a_la_venta',
      tagDue: false,
    })),
  )
  expect(garments.filter(({ costCents }) => costCents !== null)).toMatchObject([
    { lineId: line.id, kind: line.label, costCents: line.share },
  ])
  expect((await checkBooks(req)).flatMap(({ shown }) => shown)).toEqual([])

  expect(await nextNumber()).toBe(garments.at(-1).id + 1)
})
