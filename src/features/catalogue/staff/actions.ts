'use server'

import { z } from 'zod'

import { listMoveSchema, outletMoveSchema } from '@/domain/catalogue/rules'
import { dayOf } from '@/domain/days'
import type { Result } from '@/domain/result'
import { idSchema } from '@/domain/schemas'
import { staffAction } from '@/platform/requests/staff-action'

import { deleteProduct, markProduct } from '../use-cases/change-product'
import { moveListToOutlet, moveToOutlet } from '../use-cases/move-to-outlet'

const marksSchema = z.object({ sold: z.boolean(), active: z.boolean(), publishNow: z.boolean() }).partial()
export type Marks = z.input<typeof marksSchema>

const NOT_UPDATED = 'Error al actualizar el producto'

export async function markProductAction(id: number, marks: Marks): Promise<Result<void>> {
  return staffAction('serve', NOT_UPDATED, (req) => {
    const { publishNow, ...flags } = marksSchema.parse(marks)
    return markProduct(
      req,
      idSchema.parse(id),
      publishNow ? { ...flags, publishOn: dayOf(new Date()) } : flags,
    )
  })
}

export async function deleteProductAction(id: number): Promise<Result<void>> {
  return staffAction('serve', 'Error al eliminar el producto', (req) =>
    deleteProduct(req, idSchema.parse(id), new Date()),
  )
}

export async function moveToOutletAction(move: unknown): Promise<Result<void>> {
  return staffAction('serve', NOT_UPDATED, (req) => moveToOutlet(req, outletMoveSchema.parse(move)))
}

export async function moveListToOutletAction(move: unknown): Promise<Result<number>> {
  return staffAction('serve', NOT_UPDATED, (req) => moveListToOutlet(req, listMoveSchema.parse(move)))
}
