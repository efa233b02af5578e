import { expect } from 'vitest'

import { findGarment } from '@/features/garments/queries/read-garments'
import { makeGarments } from '@/features/garments/use-cases/make-garments'
import { checkBooks } from '@/shop/check-books'

import { line, newClient, owedBag, staff } from './records'
import { req } from './shop'

const client = await newClient()

export const garment = (id) => findGarment(staff.req, id)

/** A bag with one line of three at 19,99 €, for which the family gets 18,95 €, and that line's garments. */
export async function bagOfThree(makeBag = owedBag, owner = client) {
  const only = line({ quantity: 3 })
  const bag = await makeBag(owner, { lines: [only] })
  const ids = (await makeGarments(staff, { valuationId: bag })).map(({ id }) => id)
  return { bag, uid: only.uid, ids }
}

export async function expectBooksRight() {
  expect((await checkBooks(req)).flatMap(({ shown }) => shown)).toEqual([])
}
