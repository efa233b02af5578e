import type { PayloadRequest } from 'payload'
import { z } from 'zod'

import { ACCEPTED, byBank, CREDIT, PAYMENT_METHODS, type PaymentDetails } from '@/domain/valuation/state'
import { saying } from '@/domain/wording'
import { payInCredit } from '@/features/credit/use-cases/pay-in-credit'
import { chooseMethod, giveAccount } from '@/features/payments/use-cases/choose-payment'
import {
  aboutPayment,
  accountRequest,
  answerRequest,
  creditRequest,
  leftoversRequest,
} from '@/features/valuations/requests'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'
import { chooseLeftovers } from '@/features/valuations/use-cases/settle-leftovers'
import { inTransaction } from '@/platform/database/transaction'
import type { Actor } from '@/shop/actor'

import { offerTexts } from '../texts/texts'

/** What is not JSON stays a string, which the request's own schema refuses. */
function fromJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return text
  }
}

const plainForm = z.looseObject({
  step: z.enum(['accept', 'reject', 'payment', 'leftovers']),
  id: z.coerce.number(),
  version: z.coerce.number().optional(),
  shelf: z.coerce.number().optional(),
  seen: z.string().transform(fromJson).optional(),
})
type PlainForm = z.output<typeof plainForm>
export type PlainStep = PlainForm['step']

const unchosen = (question: 'noMethod' | 'noChoice'): ReturnType<typeof saying> =>
  saying((locale) => offerTexts[locale].plain[question])

const wayOfPayment = aboutPayment.extend({ method: z.enum(PAYMENT_METHODS, unchosen('noMethod')) })
const wayOfLeftovers = leftoversRequest.extend({
  choice: z.enum(leftoversRequest.shape.choice.options, unchosen('noChoice')),
})

function choosePayment(actor: Actor, form: PlainForm): Promise<void> {
  const { id, method, seen } = wayOfPayment.parse(form)
  if (method === CREDIT) return payInCredit(actor, creditRequest.parse(form))
  if (byBank(method)) return giveAccount(actor, accountRequest('spain').parse(form))
  return chooseMethod(actor, { id, method, seen })
}

/** An offer's form shows no way of payment, so posted again it must not replace one that was chosen since. */
async function seenWithOffer(req: PayloadRequest, id: number): Promise<PaymentDetails | undefined> {
  const where = { id: { equals: id }, status: { equals: ACCEPTED } }
  const { totalDocs } = await req.payload.count({ collection: 'valuations', where, req })
  return totalDocs > 0 ? { paymentMethod: null, iban: null, accountHolder: null } : undefined
}

/** What a form posted without JavaScript asks for. An offer is accepted together with its way of payment, or not at all. */
export async function takePlainStep(caller: Actor, typed: unknown): Promise<void> {
  const form = plainForm.parse(typed)
  const { step } = form
  await inTransaction(caller.req, async (req) => {
    const actor = { ...caller, req }
    const seen = step === 'accept' ? await seenWithOffer(req, aboutPayment.parse(form).id) : form.seen
    if (step === 'accept' || step === 'reject')
      await answerOffer(actor, answerRequest.parse({ ...form, answer: step }))
    if (step === 'accept' || step === 'payment') await choosePayment(actor, { ...form, seen })
    if (step === 'leftovers') await chooseLeftovers(actor, wayOfLeftovers.parse(form))
  })
}
