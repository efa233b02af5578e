import { z } from 'zod'

import { CREDIT, PAYMENT_METHODS } from '@/domain/valuation/state'
import { saying } from '@/domain/wording'
import { payInCredit } from '@/features/credit/use-cases/pay-in-credit'
import { chooseMethod, giveAccount } from '@/features/payments/use-cases/choose-payment'
import {
  aboutValuation,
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

const plainForm = z.looseObject({
  step: z.enum(['accept', 'reject', 'payment', 'leftovers']),
  id: z.coerce.number(),
  version: z.coerce.number().optional(),
  shelf: z.coerce.number().optional(),
})
type PlainForm = z.output<typeof plainForm>
export type PlainStep = PlainForm['step']

const unchosen = (question: 'noMethod' | 'noChoice'): ReturnType<typeof saying> =>
  saying((locale) => offerTexts[locale].plain[question])

const wayOfPayment = aboutValuation.extend({ method: z.enum(PAYMENT_METHODS, unchosen('noMethod')) })
const wayOfLeftovers = leftoversRequest.extend({
  choice: z.enum(leftoversRequest.shape.choice.options, unchosen('noChoice')),
})

function choosePayment(actor: Actor, form: PlainForm): Promise<void> {
  const { id, method } = wayOfPayment.parse(form)
  if (method === CREDIT) return payInCredit(actor, creditRequest.parse(form))
  if (method === 'transferencia') return giveAccount(actor, accountRequest('spain').parse(form))
  return chooseMethod(actor, { id, method })
}

/** What a form posted without JavaScript asks for. An offer is accepted together with its way of payment, or not at all. */
export async function takePlainStep(caller: Actor, typed: unknown): Promise<void> {
  const form = plainForm.parse(typed)
  const { step } = form
  await inTransaction(caller.req, async (req) => {
    const actor = { ...caller, req }
    if (step === 'accept' || step === 'reject')
      await answerOffer(actor, answerRequest.parse({ ...form, answer: step }))
    if (step === 'accept' || step === 'payment') await choosePayment(actor, form)
    if (step === 'leftovers') await chooseLeftovers(actor, wayOfLeftovers.parse(form))
  })
}
