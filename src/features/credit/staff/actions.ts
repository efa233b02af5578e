'use server'

import type { Permission } from '@access/permissions'
import { z } from 'zod'

import { adjustmentSchema, spendingSchema } from '@/domain/credit'
import { formatEuros } from '@/domain/money'
import type { Result } from '@/domain/result'
import { idSchema } from '@/domain/schemas'
import { currentRequest } from '@/platform/requests/current-request'
import { refreshAfterStep } from '@/platform/requests/refresh'
import type { Actor } from '@/shop/actor'
import { asStaff } from '@/shop/as-staff'

import { adjustCredit, spendCredit, undoSpending } from '../use-cases/change-balance'

/** Answers with what to tell staff. */
async function act(
  needs: Permission,
  done: string,
  change: (actor: Actor) => Promise<number>,
): Promise<Result<string>> {
  const result = await asStaff(
    await currentRequest(),
    needs,
    'No se pudo anotar el movimiento',
    async (actor) => `${done}. Le quedan ${formatEuros(await change(actor))}`,
  )
  return refreshAfterStep(result)
}

export async function spendCreditAction(raw: unknown): Promise<Result<string>> {
  return act('serve', 'Gasto anotado', (actor) => spendCredit(actor, spendingSchema.parse(raw)))
}

export async function undoSpendingAction(raw: unknown): Promise<Result<string>> {
  return act('serve', 'Gasto deshecho', (actor) =>
    undoSpending(actor, z.object({ client: idSchema, id: idSchema }).parse(raw)),
  )
}

export async function adjustCreditAction(raw: unknown): Promise<Result<string>> {
  return act('pay', 'Saldo ajustado', (actor) => adjustCredit(actor, adjustmentSchema.parse(raw)))
}
