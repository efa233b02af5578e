'use server'

import { z, type ZodType } from 'zod'

import type { Result } from '@/domain/result'
import { payInCredit } from '@/features/credit/use-cases/pay-in-credit'
import { chooseMethod, giveAccount, reuseAccount } from '@/features/payments/use-cases/choose-payment'
import {
  aboutPayment,
  accountRequest,
  answerRequest,
  creditRequest,
  leftoversRequest,
  methodRequest,
} from '@/features/valuations/requests'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'
import { chooseLeftovers } from '@/features/valuations/use-cases/settle-leftovers'
import { requireSignedIn } from '@/platform/auth/guards'
import { refreshAfterStep } from '@/platform/requests/refresh'
import { runAction } from '@/platform/requests/run-action'
import type { Actor } from '@/shop/actor'

import { offerTexts } from '../texts/texts'

type Outcome = Promise<Result<void>>

const viaLink = z.object({ link: z.string().optional() })

async function act<Input>(
  useCase: (actor: Actor, input: Input) => Promise<void>,
  schema: ZodType<Input>,
  raw: unknown,
): Outcome {
  const result = await runAction(
    (locale) => offerTexts[locale].broken,
    (req) => {
      const { link } = viaLink.parse(raw)
      if (link === undefined) requireSignedIn(req)
      return useCase({ req, now: new Date(), as: 'family', link }, schema.parse(raw))
    },
  )
  return refreshAfterStep(result)
}

export async function answerOfferAction(raw: unknown): Outcome {
  return act(answerOffer, answerRequest, raw)
}

export async function chooseLeftoversAction(raw: unknown): Outcome {
  return act(chooseLeftovers, leftoversRequest, raw)
}

export async function chooseMethodAction(raw: unknown): Outcome {
  return act(chooseMethod, methodRequest, raw)
}

export async function takeCreditAction(raw: unknown): Outcome {
  return act(payInCredit, creditRequest, raw)
}

export async function giveAccountAction(raw: unknown): Outcome {
  return act(giveAccount, accountRequest('spain'), raw)
}

export async function reuseAccountAction(raw: unknown): Outcome {
  return act(reuseAccount, aboutPayment, raw)
}
