import { afterEach, describe, expect, test } from 'vitest'

import { priceOf, productReference } from '@/domain/catalogue/product'
import { garmentNumber } from '@/domain/garment/number'
import { deleteProduct, markProduct } from '@/features/catalogue/use-cases/change-product'
import { findByCode } from '@/features/garments/queries/find-by-code'
import { checkBooks } from '@/shop/check-books'

import { all, asForm, edit, listed, loose, steps } from '../support/garment-steps'
import { bagOfThree, expectBooksRight, garment } from '../support/garments'
import { now, staff } from '../support/records'
import { payload, req, rows } from '../support/shop'

function newProduct(fields = {}) {
  const data = { name: 'Peto', size: '3-6 meses', condition: 'bueno', priceCents: 1000, ...fields }
  return payload.create({ ...asForm, data })
}

afterEach(expectBooksRight)

describe('a product', () => {
  test('made in the form gets its garment, to which each later write goes with its history', async () => {
    const { id, garment: own } = await newProduct({ brand: 'Marca' })
    await edit(id, { priceCents: 1400, size: '6-9 meses' })
    const cut = await edit(id, { type: 'outlet', outletPriceCents: 700 })
    expect(priceOf(cut)).toEqual({ cents: 700, beforeCents: 1000 })
    await expect(edit(id, { priceCents: 3000 })).rejects.toMatchObject({ status: 400 })
    await markProduct(staff.req, id, { sold: true })

    expect(await steps(own)).toEqual(['make', 'describe', 'reprice', 'markDown', 'sell'])
    expect(await findByCode(staff.req, productReference(id))).toMatchObject({
      garment: { id: own, size: '6-9 meses', brand: 'Marca', soldCents: 700, costCents: null, tagDue: false },
    })
  })

  test('entered straight into the outlet keeps the original that was typed, which can be corrected', async () => {
    const { id, garment: own } = await newProduct({ type: 'outlet', outletPriceCents: 600 })
    await edit(id, { priceCents: 1200 })
    expect(await garment(own)).toMatchObject({ priceCents: 600, beforeCents: 1200 })
  })

  test('when deleted leaves its garment in stock, unless it was all that the shop knew of it', async () => {
    const [id, typed] = [await loose(), await newProduct()]
    for (const productId of [await listed(id), typed.id]) await deleteProduct(staff.req, productId, now)
    expect(await all([id, typed.garment], 'state')).toEqual(['a_la_venta', 'anulada'])
  })

  test('that disagrees with its garment is found by the books, and so is a wrong cost or owner', async () => {
    const [id] = (await bagOfThree()).ids
    await listed(id)
    const shift = (by, state) =>
      rows('update garments set cost_cents = cost_cents + $1, state = $2 where id = $3', [by, state, id])
    await shift(1, 'pendiente')
    const faults = (await checkBooks(req)).flatMap(({ shown }) => shown)
    await shift(-1, 'a_la_venta')
    expect(faults).toEqual(Array(3).fill(expect.stringContaining(garmentNumber(id))))
  })
})
