'use server'

import { refresh } from 'next/cache'
import { z } from 'zod'

import { confirmationSchema, newBatchSchema, sellerSchema } from '@/domain/payments/inputs'
import type { Result } from '@/domain/result'
import { idSchema } from '@/domain/schemas'
import { completeSeller } from '@/features/purchase-documents/complete-seller'
import type { Actor } from '@/features/valuations/actor'
import { payRequest, undoPaymentRequest } from '@/features/valuations/requests'
import { asStaff } from '@/features/valuations/staff/as-staff'
import { findClient } from '@/features/valuations/use-cases/find-client'
import { markPaid } from '@/features/valuations/use-cases/mark-paid'
import { returnTransfer } from '@/features/valuations/use-cases/return-transfer'
import { currentRequest } from '@/platform/requests/current-request'

import { refusal } from './refusals'
import { cancelBatch, confirmBatch } from './use-cases/close-batch'
import { createBatch } from './use-cases/create-batch'

const UNCHANGED = ['invalid', 'broken', 'signed_out', 'staff_only']

/** The page is drawn again after a refusal too, which mostly means that another tab got there first. */
async function act<Value>(
  whenBroken: string,
  work: (actor: Actor) => Promise<Value>,
): Promise<Result<Value>> {
  const result = await asStaff(await currentRequest(), whenBroken, work)
  if (result.ok || !UNCHANGED.includes(result.code)) refresh()
  return result
}

export async function payAction(raw: unknown): Promise<Result<void>> {
  return act('No se pudo registrar el pago', (actor) => markPaid(actor, payRequest.parse(raw)))
}

export async function completeSellerAction(raw: unknown): Promise<Result<void>> {
  return act('No se pudieron guardar los cambios', async ({ req }) => {
    const { client, seller } = z.object({ client: idSchema, seller: sellerSchema }).parse(raw)
    await findClient(req, client)
    if (!(await completeSeller(req, client, seller))) throw refusal('real_client')
  })
}

export async function createBatchAction(raw: unknown): Promise<Result<number>> {
  return act('No se pudo crear la remesa', (actor) => createBatch(actor, newBatchSchema.parse(raw)))
}

export async function confirmBatchAction(raw: unknown): Promise<Result<void>> {
  return act('No se pudo confirmar la remesa', (actor) => confirmBatch(actor, confirmationSchema.parse(raw)))
}

export async function cancelBatchAction(raw: unknown): Promise<Result<void>> {
  return act('No se pudo cancelar la remesa', (actor) =>
    cancelBatch(actor, z.object({ id: idSchema }).parse(raw)),
  )
}

export async function bounceTransferAction(raw: unknown): Promise<Result<string>> {
  return act('No se pudo anotar la devolución', async (actor) => {
    await returnTransfer(actor, undoPaymentRequest.parse(raw))
    return 'Pago anulado: el importe vuelve a estar pendiente'
  })
}
