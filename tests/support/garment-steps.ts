import { randomUUID } from 'node:crypto'

import { looseGarmentsSchema } from '@/domain/garment/inputs'
import { readHistory } from '@/features/garments/queries/history'
import { describeGarment } from '@/features/garments/use-cases/describe-garment'
import { listGarment } from '@/features/garments/use-cases/list-garment'
import { makeLooseGarments } from '@/features/garments/use-cases/make-garments'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'
import { takeStep } from '@/features/valuations/use-cases/take-step'

import { garment } from './garments'
import { staff, stored } from './records'
import { payload, req } from './shop'

export const all = (ids, field) => Promise.all(ids.map(async (id) => (await garment(id))[field]))
export const steps = async (id) => (await readHistory(req, id)).map(({ kind }) => kind).toReversed()
export const product = (id) => payload.findByID({ collection: 'products', id })
export const asForm = { collection: 'products', overrideAccess: false, user: staff.req.user }
export const edit = (id, data) => payload.update({ ...asForm, id, data })
export const step = (id, name) => takeStep(staff, { id, step: name })
export const answer = async (id, given, actor = staff) =>
  answerOffer(actor, { id, answer: given, version: (await stored(id)).offerVersion, channel: 'mostrador' })
export const pile = (fields = {}) =>
  looseGarmentsSchema.parse({ uid: randomUUID(), code: 'BB2', priceCents: '18,00', quantity: 1, ...fields })
export const loose = async (fields) => (await makeLooseGarments(staff, pile(fields)))[0]

export async function listed(id) {
  await describeGarment(staff, { id, size: '3-6 meses', condition: 'bueno' })
  return listGarment(staff, id, { active: true })
}
