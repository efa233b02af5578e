import { randomUUID } from 'node:crypto'

import { afterEach, describe, expect, test } from 'vitest'

import { holdGarment } from '@/features/garments/use-cases/hold-garment'
import { makeGarments } from '@/features/garments/use-cases/make-garments'
import { sellGarment } from '@/features/garments/use-cases/sell-garment'

import { answer, edit, listed, loose, step, steps } from '../support/garment-steps'
import { bagOfThree, expectBooksRight, garment } from '../support/garments'
import { newClient, owedBag, sentBag, staff } from '../support/records'
import { rows } from '../support/shop'
import { onServer } from '../support/storage'

afterEach(expectBooksRight)

describe.skipIf(!onServer)('at the same time', () => {
  const ROUNDS = [0, 1, 2, 3]
  /** The code of each refusal, or 'done'. They start in turn first, and anything unforeseen fails the test. */
  async function race(round, ...works) {
    const outcome = async (work, index) => {
      await new Promise((resolve) => setTimeout(resolve, index === round % 2 ? 0 : round * 8))
      return work().then(
        () => 'done',
        (error) => (error.name === 'Refusal' ? error.code : Promise.reject(error)),
      )
    }
    return Promise.all(works.map(outcome))
  }

  test('twenty sales of one garment, by scan and through its product, are one sale', async () => {
    const id = await loose()
    const productId = await listed(id)
    const scans = Array(10).fill(() => sellGarment(staff, { id, uid: randomUUID() }))
    await race(0, ...scans, ...Array(10).fill(() => edit(productId, { sold: true })))
    expect((await steps(id)).filter((kind) => kind === 'sell')).toHaveLength(1)
  })

  test.each(ROUNDS)('of a sale and a hold, one is refused (%i)', async (round) => {
    const id = await loose()
    const outcomes = await race(
      round,
      () => sellGarment(staff, { id }),
      () => holdGarment(staff, { id, name: 'Ane' }),
    )
    const { state } = await garment(id)
    expect(outcomes).toEqual(state === 'vendida' ? ['done', 'vendida'] : ['reservada', 'done'])
  })

  test.each(ROUNDS)('a correction leaves a garment sold or the family’s (%i)', async (round) => {
    const {
      bag,
      ids: [id],
    } = await bagOfThree()
    const outcomes = await race(
      round,
      () => sellGarment(staff, { id }),
      () => step(bag, 'correct'),
    )
    const { state, owned } = await garment(id)
    expect([...outcomes, owned]).toEqual([state === 'vendida' ? 'done' : 'pendiente', 'done', false])
  })

  test.each(ROUNDS)('no sale gets past a rejection (%i)', async (round) => {
    const {
      bag,
      ids: [id],
    } = await bagOfThree(sentBag)
    const [sale, rejection] = await race(
      round,
      () => sellGarment(staff, { id }),
      () => answer(bag, 'reject'),
    )
    expect([['pendiente', 'anulada'].includes(sale), rejection]).toEqual([true, 'done'])
    expect(await garment(id)).toMatchObject({ state: 'anulada', soldOn: null })
  })

  test('ten first printings make one set of garments', async () => {
    const bag = await owedBag(await newClient())
    await race(0, ...Array(10).fill(() => makeGarments(staff, { valuationId: bag })))
    expect(await rows('select from garments where valuation_id = $1', [bag])).toHaveLength(2)
  })
})
