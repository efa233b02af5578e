'use server'

import { z, type ZodType } from 'zod'

import {
  aboutGarment,
  describeSchema,
  holdSchema,
  idsSchema,
  looseGarmentsSchema,
  markdownSchema,
  repriceSchema,
  retireSchema,
  saleSchema,
  undoSchema,
} from '@/domain/garment/inputs'
import type { Result } from '@/domain/result'
import { idSchema, uidSchema } from '@/domain/schemas'
import { refreshAfterStep } from '@/platform/requests/refresh'
import { staffAction } from '@/platform/requests/staff-action'
import type { Actor } from '@/shop/actor'
import { actorOf } from '@/shop/as-staff'

import type { GarmentView } from '../queries/read-garments'
import { cancelGarments, restoreGarment } from '../use-cases/cancel-garments'
import { describeGarment } from '../use-cases/describe-garment'
import { holdGarment, releaseGarment } from '../use-cases/hold-garment'
import { makeGarments, makeLooseGarments } from '../use-cases/make-garments'
import { markDownGarment, markDownGarments, repriceGarment, undoMarkdown } from '../use-cases/price-garment'
import { retireGarment, returnGarment, sellGarment, undoGarment } from '../use-cases/sell-garment'

export type GarmentResult = Promise<Result<GarmentView>>

async function act<Input, Value>(
  useCase: (actor: Actor, input: Input) => Promise<Value>,
  schema: ZodType<Input>,
  raw: unknown,
): Promise<Result<Value>> {
  const result = await staffAction('serve', 'No se pudieron guardar los cambios', (req) =>
    useCase(actorOf(req), schema.parse(raw)),
  )
  return refreshAfterStep(result)
}

export async function sellGarmentAction(raw: unknown): GarmentResult {
  return act(sellGarment, saleSchema, raw)
}

export async function holdGarmentAction(raw: unknown): GarmentResult {
  return act(holdGarment, holdSchema, raw)
}

export async function releaseGarmentAction(raw: unknown): GarmentResult {
  return act(releaseGarment, aboutGarment, raw)
}

export async function retireGarmentAction(raw: unknown): GarmentResult {
  return act(retireGarment, retireSchema, raw)
}

export async function undoGarmentAction(raw: unknown): GarmentResult {
  return act(undoGarment, undoSchema, raw)
}

export async function returnGarmentAction(raw: unknown): GarmentResult {
  return act(returnGarment, undoSchema, raw)
}

export async function markDownGarmentAction(raw: unknown): GarmentResult {
  return act(markDownGarment, markdownSchema, raw)
}

export async function undoMarkdownAction(raw: unknown): GarmentResult {
  return act(undoMarkdown, undoSchema, raw)
}

export async function repriceGarmentAction(raw: unknown): GarmentResult {
  return act(repriceGarment, repriceSchema, raw)
}

export async function describeGarmentAction(raw: unknown): GarmentResult {
  return act(describeGarment, describeSchema, raw)
}

export async function markDownGarmentsAction(raw: unknown): Promise<Result<number[]>> {
  return act(markDownGarments, z.object({ ids: idsSchema, uid: uidSchema }), raw)
}

export async function makeGarmentsAction(raw: unknown): Promise<Result<GarmentView[]>> {
  return act(makeGarments, z.object({ valuationId: idSchema }), raw)
}

export async function makeLooseGarmentsAction(raw: unknown): Promise<Result<number[]>> {
  return act(makeLooseGarments, looseGarmentsSchema, raw)
}

export async function cancelGarmentsAction(raw: unknown): Promise<Result<number[]>> {
  return act(cancelGarments, z.object({ ids: idsSchema }), raw)
}

export async function restoreGarmentAction(raw: unknown): GarmentResult {
  return act(restoreGarment, aboutGarment, raw)
}
