import { beforeEach, describe, expect, test } from 'vitest'

import { discountPercent, priceOf, productReference } from '@/domain/catalogue/product'
import { outletMoveSchema } from '@/domain/catalogue/rules'
import { addDays, dayOf } from '@/domain/days'
import { NO_FILTER } from '@/features/catalogue/filter'
import { productPath } from '@/features/catalogue/paths'
import {
  allOnSale,
  findProduct,
  newestProducts,
  othersOfItsSize,
} from '@/features/catalogue/queries/products'
import { searchProducts } from '@/features/catalogue/queries/search-products'
import { markProduct } from '@/features/catalogue/use-cases/change-product'
import { moveToOutlet } from '@/features/catalogue/use-cases/move-to-outlet'
import { inTransaction } from '@/platform/database/transaction'
import { currentEdition } from '@/platform/page-cache/store.mjs'

import { complaintsOf, payload, req, rows } from '../support/shop'

const today = dayOf(new Date())
const window = { payload, today }
const ids = (products) => products.map(({ id }) => id)
const stored = (id) => payload.findByID({ collection: 'products', id })
const list = (fields = {}) => searchProducts(window, { ...NO_FILTER, type: 'novedad', ...fields })

function newProduct(fields = {}) {
  const data = {
    name: 'Body',
    size: '3-6 meses',
    condition: 'bueno',
    priceCents: 1000,
    publishOn: today,
    ...fields,
  }
  return payload.create({ collection: 'products', data })
}

beforeEach(() => rows('delete from products'))

describe('the form', () => {
  test('names everything that is missing', async () => {
    expect(
      await complaintsOf(payload.create({ collection: 'products', data: { name: ' ', type: null } })),
    ).toEqual({
      name: 'El nombre es obligatorio',
      size: 'La talla es obligatoria',
      condition: 'El estado es obligatorio',
      type: 'El tipo es obligatorio',
      priceCents: 'El precio debe ser mayor a 0',
    })
  })

  test.each([
    ['priceCents', 0, 'El precio debe ser mayor a 0'],
    ['priceCents', '19,999', 'El precio no se entiende: escríbelo como 12,50'],
    ['priceCents', 1_000_000, 'El precio no puede pasar de 9.999,99 €'],
    ['outletPriceCents', 0, 'El precio outlet debe ser mayor a 0'],
    ['outletPriceCents', '4,5abc', 'El precio no se entiende: escríbelo como 12,50'],
    ['outletPriceCents', 1000, 'El precio outlet debe ser menor que el precio original'],
    ['imageUrl', 'foto.jpg', 'Debe ser una URL válida'],
    ['imageUrl', 'javascript:1', 'Debe ser una URL válida'],
    ['imageUrl', 'http://example.com/a.jpg', 'Debe ser una URL válida que empiece por https://'],
    ['publishOn', '31/02/2027', 'Esa fecha no existe: escríbela como DD/MM/AAAA'],
  ])('refuses %s = %j', async (name, value, complaint) => {
    expect(await complaintsOf(newProduct({ [name]: value }))).toEqual({ [name]: complaint })
  })

  test('saves an outlet price and an image, keeps them consistent, and clears them', async () => {
    const extras = { outletPriceCents: 600, imageUrl: 'https://example.com/a.jpg' }
    const { id } = await newProduct(extras)
    const update = (data) => payload.update({ collection: 'products', id, data })
    expect(await stored(id)).toMatchObject(extras)
    expect(await complaintsOf(update({ priceCents: 500 }))).toHaveProperty('outletPriceCents')
    expect(await update({ outletPriceCents: null, imageUrl: '' })).toMatchObject({
      outletPriceCents: null,
      imageUrl: null,
    })
  })
})

test('staff find a product without its accents, or by the reference that a visitor sends', async () => {
  const [{ id }] = [await newProduct({ name: 'Pantalón niño 50%' }), await newProduct()]
  await markProduct(req, id, { sold: true })
  for (const like of ['PANTALON nino', productReference(id)]) {
    const { docs } = await payload.find({
      collection: 'products',
      where: { and: [{ or: [{ search: { like } }] }] },
    })
    expect(ids(docs), like).toEqual([id])
  }
  expect(productPath(await stored(id))).toBe(`/prenda/${id}-pantalon-nino-50`)
})

test("a product's page offers the four newest others of its size, and drops one as soon as it is sold", async () => {
  const products = []
  for (let nth = 0; nth < 6; nth += 1) products.unshift(await newProduct())
  const [first, second, third, fourth, fifth, oldest] = products
  const othersOf = async (product) => ids(await othersOfItsSize(window, product))

  expect(await othersOf(second)).toEqual(ids([first, third, fourth, fifth]))
  expect(await othersOf(oldest)).toEqual(ids([first, second, third, fourth]))
  await payload.update({ collection: 'products', id: first.id, data: { sold: true } })
  expect(await othersOf(second)).toEqual(ids([third, fourth, fifth, oldest]))
})

test('inactive and scheduled products are in no public query, and a sold one keeps only its page', async () => {
  const shown = await newProduct()
  const inactive = await newProduct({ active: false })
  const scheduled = await newProduct({ publishOn: addDays(today, 1), size: '0-24 meses' })
  const sold = await newProduct({ sold: true })

  const lists = [
    (await list()).products,
    await newestProducts(window, 9),
    await allOnSale(window),
    await othersOfItsSize(window, sold),
  ]
  expect(lists.map(ids)).toEqual(Array(4).fill([shown.id]))
  expect((await list()).sizes.filter(({ count }) => count > 0)).toEqual([{ size: '3-6 meses', count: 1 }])
  expect([await findProduct(window, inactive.id), await findProduct(window, scheduled.id)]).toEqual([
    null,
    null,
  ])
  expect(await findProduct(window, sold.id)).toMatchObject({ sold: true })
  expect(ids(await newestProducts({ payload, today: addDays(today, 1) }, 9))).toEqual([
    scheduled.id,
    shown.id,
  ])
})

test('a list filters by type and size, pages, and gives its last page for one past the end', async () => {
  const oldest = await newProduct()
  for (let count = 0; count < 24; count++) await newProduct()
  const larger = await newProduct({ size: '24-36 meses' })
  await newProduct({ type: 'outlet', size: '6-9 meses' })

  expect(await list()).toMatchObject({ total: 26, pages: 2 })
  expect(ids((await list({ sizes: ['24-36 meses'] })).products)).toEqual([larger.id])
  expect(await list({ sizes: ['3-6 meses'], page: 99 })).toMatchObject({
    filter: { page: 2 },
    products: [{ id: oldest.id }],
  })
})

describe('moving to the outlet', () => {
  test('takes the discount off the original price, rounding half up, however often it is done', async () => {
    const both = ids([await newProduct({ priceCents: 995 }), await newProduct({ priceCents: 450 })])
    for (const percent of [30, 30, 20]) await moveToOutlet(req, { ids: both, percent })
    expect([priceOf(await stored(both[0])), priceOf(await stored(both[1]))]).toEqual([
      { cents: 697, beforeCents: 995 },
      { cents: 315, beforeCents: 450 },
    ])
    expect([discountPercent(995, 697), discountPercent(600, 350)]).toEqual([30, 42])
  })

  test.each([
    [{ sold: true }, 'ya está vendido'],
    [{ priceCents: 1 }, 'demasiado bajo'],
  ])('moves none when one is %j', async (fields, complaint) => {
    const both = ids([await newProduct(), await newProduct(fields)])
    await expect(moveToOutlet(req, { ids: both, percent: 30 })).rejects.toThrow(complaint)
    expect(await stored(both[0])).toMatchObject({ type: 'novedad', outletPriceCents: null })
  })

  test.each(['0', '91', '12,5', ''])('refuses a discount of %j', (percent) => {
    expect(outletMoveSchema.safeParse({ ids: [1], percent }).error.issues[0].message).toContain(
      'entre 1 y 90',
    )
  })
})

test('the page cache is emptied by the commit of a change, and not before', async () => {
  const { id } = await newProduct()
  const changes = () => Number(currentEdition().split(':')[0])
  const before = changes()
  await inTransaction(req, async (inner) => {
    await markProduct(inner, id, { sold: true })
    expect(changes()).toBe(before)
  })
  expect(changes()).toBe(before + 1)
})
