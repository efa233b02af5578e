'use server'

import { z } from 'zod'

import type { Result } from '@/domain/result'
import { offerSeenSchema } from '@/domain/valuation/inputs'
import { STAFF_CHANNELS } from '@/domain/valuation/state'
import { currentRequest } from '@/platform/requests/current-request'
import { asStaff } from '@/shop/as-staff'

import { headerEditRequest } from '../edit-requests'
import { aboutValuation, answerRequest, handOverRequest, leftoversRequest, visitRequest } from '../requests'
import { answerOffer } from '../use-cases/answer-offer'
import { deleteValuation } from '../use-cases/delete-valuation'
import { editHeader } from '../use-cases/edit-header'
import { chooseLeftovers, handOver, undoHandOver } from '../use-cases/settle-leftovers'
import { settleVisit } from '../use-cases/settle-visit'
import { PLAIN_STEPS, takeStep } from '../use-cases/take-step'
import { sheetAction, type SheetResult } from './sheet-action'

const stepRequest = aboutValuation.extend({ step: z.enum(PLAIN_STEPS), seen: offerSeenSchema.optional() })

export async function sendOfferAction(raw: unknown): SheetResult {
  const request = stepRequest.extend({ step: z.literal('send').default('send') })
  return sheetAction(takeStep, request, raw, 'No se pudo finalizar la valoración')
}

export async function takeStepAction(raw: unknown): SheetResult {
  return sheetAction(takeStep, stepRequest, raw)
}

export async function editHeaderAction(raw: unknown): SheetResult {
  return sheetAction(editHeader, headerEditRequest, raw, 'No se pudieron guardar los cambios')
}

export async function recordAnswerAction(raw: unknown): SheetResult {
  return sheetAction(answerOffer, answerRequest.extend({ channel: z.enum(STAFF_CHANNELS).optional() }), raw)
}

export async function recordLeftoversAction(raw: unknown): SheetResult {
  return sheetAction(chooseLeftovers, leftoversRequest, raw)
}

export async function handOverAction(raw: unknown): SheetResult {
  return sheetAction(handOver, aboutValuation.extend(handOverRequest.shape), raw)
}

export async function undoHandOverAction(raw: unknown): SheetResult {
  return sheetAction(undoHandOver, aboutValuation.extend(handOverRequest.shape), raw)
}

export async function settleVisitAction(raw: unknown): SheetResult {
  return sheetAction(settleVisit, visitRequest, raw)
}

export async function deleteValuationAction(raw: unknown): Promise<Result<void>> {
  return asStaff(await currentRequest(), 'serve', 'No se pudo eliminar la valoración', (actor) =>
    deleteValuation(actor, aboutValuation.parse(raw)),
  )
}
