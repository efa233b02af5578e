'use server'

import { z } from 'zod'

import { CONDITIONS, SIZES } from '@/domain/catalogue/product'
import type { Result } from '@/domain/result'
import { uidSchema } from '@/domain/schemas'
import { TOPICS } from '@/domain/valuation/contact'
import { offerSeenSchema } from '@/domain/valuation/inputs'
import { STAFF_CHANNELS } from '@/domain/valuation/state'
import { currentRequest } from '@/platform/requests/current-request'

import type { Actor } from '../actor'
import {
  aboutValuation,
  accountRequest,
  answerRequest,
  handOverRequest,
  leftoversRequest,
  methodRequest,
  payRequest,
  undoPaymentRequest,
  visitRequest,
} from '../requests'
import { answerOffer } from '../use-cases/answer-offer'
import { chooseMethod, giveAccount } from '../use-cases/choose-payment'
import { mailResult, markTold, noteWhatsAppOpened, renewLink } from '../use-cases/contact-family'
import { deleteValuation } from '../use-cases/delete-valuation'
import { describeLine, makeProduct } from '../use-cases/describe-line'
import { editHeader } from '../use-cases/edit-header'
import { markPaid, undoPayment } from '../use-cases/mark-paid'
import { returnTransfer } from '../use-cases/return-transfer'
import { settleAtCounter } from '../use-cases/settle-at-counter'
import { chooseLeftovers, handOver, undoHandOver } from '../use-cases/settle-leftovers'
import { PLAIN_STEPS, takeStep } from '../use-cases/take-step'
import { asStaff } from './as-staff'
import { headerEditRequest } from './edit-requests'
import { readSheet, type Sheet } from './read-sheet'

type SheetResult = Promise<Result<Sheet>>

/** Answers with the sheet as it stands afterwards, so that the screen shows what was stored. */
async function act<Input extends { id: number }>(
  useCase: (actor: Actor, input: Input) => Promise<void>,
  schema: z.ZodType<Input>,
  raw: unknown,
  whenBroken = 'No se pudo actualizar el estado',
): SheetResult {
  return asStaff(await currentRequest(), whenBroken, async (actor) => {
    const input = schema.parse(raw)
    await useCase(actor, input)
    return readSheet(actor, input.id)
  })
}

const stepRequest = aboutValuation.extend({ step: z.enum(PLAIN_STEPS), seen: offerSeenSchema.optional() })

export async function sendOfferAction(raw: unknown): SheetResult {
  const request = stepRequest.extend({ step: z.literal('send').default('send') })
  return act(takeStep, request, raw, 'No se pudo finalizar la valoración')
}

export async function takeStepAction(raw: unknown): SheetResult {
  return act(takeStep, stepRequest, raw)
}

export async function editHeaderAction(raw: unknown): SheetResult {
  return act(editHeader, headerEditRequest, raw, 'No se pudieron guardar los cambios')
}

export async function recordAnswerAction(raw: unknown): SheetResult {
  return act(answerOffer, answerRequest.extend({ channel: z.enum(STAFF_CHANNELS).optional() }), raw)
}

export async function recordMethodAction(raw: unknown): SheetResult {
  return act(chooseMethod, methodRequest, raw)
}

export async function recordAccountAction(raw: unknown): SheetResult {
  return act(giveAccount, accountRequest('sepa'), raw, 'No se pudieron guardar los cambios')
}

export async function markPaidAction(raw: unknown): SheetResult {
  return act(markPaid, payRequest, raw)
}

export async function undoPaymentAction(raw: unknown): SheetResult {
  return act(undoPayment, undoPaymentRequest, raw)
}

export async function returnTransferAction(raw: unknown): SheetResult {
  return act(returnTransfer, undoPaymentRequest, raw, 'No se pudo anotar la devolución')
}

export async function recordLeftoversAction(raw: unknown): SheetResult {
  return act(chooseLeftovers, leftoversRequest, raw)
}

export async function handOverAction(raw: unknown): SheetResult {
  return act(handOver, aboutValuation.extend(handOverRequest.shape), raw)
}

export async function undoHandOverAction(raw: unknown): SheetResult {
  return act(undoHandOver, aboutValuation.extend(handOverRequest.shape), raw)
}

export async function settleAtCounterAction(raw: unknown): SheetResult {
  return act(settleAtCounter, visitRequest, raw)
}

export async function whatsAppOpenedAction(raw: unknown): SheetResult {
  return act(noteWhatsAppOpened, aboutValuation.extend({ topic: z.enum(TOPICS) }), raw)
}

export async function markToldAction(raw: unknown): SheetResult {
  return act(markTold, aboutValuation, raw)
}

export async function mailResultAction(raw: unknown): SheetResult {
  return act(mailResult, aboutValuation, raw, 'No se pudo enviar el email')
}

export async function renewLinkAction(raw: unknown): SheetResult {
  return act(renewLink, aboutValuation, raw)
}

export async function describeLineAction(raw: unknown): SheetResult {
  const line = { uid: uidSchema, size: z.enum(SIZES).nullish(), condition: z.enum(CONDITIONS).nullish() }
  return act(describeLine, aboutValuation.extend(line), raw, 'No se pudieron guardar los cambios')
}

export async function makeProductAction(raw: unknown): SheetResult {
  return act(makeProduct, aboutValuation.extend({ uid: uidSchema }), raw, 'No se pudo crear el producto')
}

export async function deleteValuationAction(raw: unknown): Promise<Result<void>> {
  return asStaff(await currentRequest(), 'No se pudo eliminar la valoración', (actor) =>
    deleteValuation(actor, aboutValuation.parse(raw)),
  )
}
