import { afterEach, describe, expect, test } from 'vitest'

import { priceOf } from '@/domain/catalogue/product'
import { addDays, dayOf } from '@/domain/days'
import { garmentNumber } from '@/domain/garment/number'
import { DEFAULT_MARKDOWN, isDueForMarkdown } from '@/domain/garment/prices'
import { moveToOutlet } from '@/features/catalogue/use-cases/move-to-outlet'
import { garmentTagsPath } from '@/features/garments/paths'
import { findByCode } from '@/features/garments/queries/find-by-code'
import { dueForMarkdown } from '@/features/garments/queries/markdowns'
import { selectGarments } from '@/features/garments/queries/read-garments'
import { markDownGarment, markDownGarments, undoMarkdown } from '@/features/garments/use-cases/price-garment'
import { printGarmentTags } from '@/features/garments/use-cases/print-tags'
import { sql } from '@/platform/database/query'

import { apiAs } from '../support/api'
import { listed, loose, product } from '../support/garment-steps'
import { expectBooksRight } from '../support/garments'
import { readPdf } from '../support/pdf'
import { daysLater, now, staff } from '../support/records'
import { req } from '../support/shop'

const today = dayOf(now)
const api = await apiAs(staff.req.user)

afterEach(expectBooksRight)

describe('markdowns', () => {
  test('say the same «Antes» on the web and on a tag whose barcode scans', async () => {
    const id = await loose()
    const productId = await listed(id)
    await markDownGarment(staff, { id })
    await markDownGarment(daysLater(staff, 7), { id, priceCents: 450 })
    expect(priceOf(await product(productId))).toEqual({ cents: 450, beforeCents: 900 })
    for (const stock of ['dymo', 'brother', 'a4']) {
      const response = await api(garmentTagsPath([id], { stock }).replace('/api', ''))
      const [{ text, symbols }] = await readPdf(await response.arrayBuffer())
      expect(text).toBe(`Body 3-6 meses · BIEN Antes 9,00 € -50 % 4,50 € BB2 ${garmentNumber(id)}`)
      expect(await findByCode(req, symbols[0][1])).toMatchObject({ garment: { id, tagDue: false } })
    }
  })

  test('undone on their day leave no trace in a later «Antes», and cannot be undone after it', async () => {
    const id = await loose()
    const productId = await listed(id)
    await printGarmentTags(staff, [id], {})
    await markDownGarment(staff, { id, priceCents: 100 })
    await expect(undoMarkdown(daysLater(staff, 1), { id })).rejects.toMatchObject({ code: 'stale' })
    expect(await undoMarkdown(staff, { id })).toMatchObject({ priceCents: 1800, tagDue: false })
    expect(await product(productId)).toMatchObject({
      type: 'novedad',
      priceCents: 1800,
      outletPriceCents: null,
    })
    expect(await markDownGarment(staff, { id })).toMatchObject({ priceCents: 900, beforeCents: 1800 })
  })

  test('never raise a price, nor compound when repeated', async () => {
    const [cheap, full] = [await loose(), await loose()]
    const ids = [await listed(cheap), await listed(full)]
    await markDownGarment(staff, { id: cheap, priceCents: 300 })
    await expect(markDownGarment(staff, { id: cheap, priceCents: 400 })).rejects.toThrow('no sube el precio')
    expect(await markDownGarments(staff, { ids: [cheap, full] })).toEqual([full])
    for (const percent of [30, 70, 70]) await moveToOutlet(staff.req, { ids, percent })
    expect([priceOf(await product(ids[0])), priceOf(await product(ids[1]))]).toEqual([
      { cents: 300, beforeCents: 1800 },
      { cents: 540, beforeCents: 900 },
    ])
  })

  test('are due in the list exactly when the rule says so', async () => {
    for (const priceCents of [30, 50, 51, 1495]) await loose({ priceCents })
    const garments = await selectGarments(req, sql`order by id`)
    for (const days of [89, 90]) {
      const day = addDays(today, days)
      const due = await selectGarments(req, sql`where ${dueForMarkdown(DEFAULT_MARKDOWN, day)} order by id`)
      expect(due).toEqual(garments.filter((each) => isDueForMarkdown(each, DEFAULT_MARKDOWN, day)))
      expect(due.some(({ priceCents }) => priceCents === 1495)).toBe(days === 90)
    }
  })
})
