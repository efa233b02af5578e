import { expect, test } from 'vitest'

import { readImpact } from '@/features/account-area/queries/read-impact'
import { markPaid, undoPayment } from '@/features/payments/use-cases/mark-paid'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'

import { CASH_SEEN, line, newFamily, openBag, owedBag, sentBag, staff } from '../support/records'
import { complaintsOf, payload } from '../support/shop'

test('impact adds up every accepted valuation, and only the money that was paid', async () => {
  const { client, req } = await newFamily()
  const accepted = []
  for (let n = 0; n < 13; n += 1) accepted.push(await owedBag(client))
  for (const id of accepted.slice(1)) await markPaid(staff, { id, ...CASH_SEEN })
  await undoPayment(staff, { id: accepted[1] })

  await openBag(client, { lines: [line()] })
  await sentBag(client)
  await answerOffer(staff, { id: await sentBag(client), answer: 'reject', version: 1, channel: 'telefono' })
  await owedBag((await newFamily()).client)

  expect((await readImpact(req)).impact).toEqual({
    earnedCents: 13_904,
    garments: 26,
    families: 1,
    litres: 70_200,
    co2Grams: 156_000,
    baths: 468,
    carKm: 1300,
  })
  expect((await readImpact(staff.req)).impact.garments).toBe(0)
})

test('a family is never zero garments', async () => {
  const write = payload.updateGlobal({ slug: 'impact', data: { garmentsPerFamily: 0 } })
  expect(await complaintsOf(write)).toEqual({ garmentsPerFamily: expect.stringContaining('entre 1 y') })
})
