'use server'

import { z } from 'zod'

import { confirmationSchema, newBatchSchema, sellerSchema } from '@/domain/payments/inputs'
import type { Result } from '@/domain/result'
import { idSchema } from '@/domain/schemas'
import { findClient } from '@/features/clients/queries/find-client'
import { completeSeller } from '@/features/purchase-documents/use-cases/complete-seller'
import { payRequest, undoPaymentRequest } from '@/features/valuations/requests'
import { currentRequest } from '@/platform/requests/current-request'
import { refreshAfterStep } from '@/platform/requests/refresh'
import type { Actor } from '@/shop/actor'
import { asStaff } from '@/shop/as-staff'

import { refusal } from '../refusals'
import { cancelBatch, confirmBatch } from '../use-cases/close-batch'
import { createBatch } from '../use-cases/create-batch'
import { markPaid } from '../use-cases/mark-paid'
import { returnTransfer } from '../use-cases/return-transfer'

async function act<Value>(
  whenBroken: string,
  work: (actor: Actor) => Promise<Value>,
): Promise<Result<Value>> {
  return refreshAfterStep(await asStaff(await currentRequest(), 'pay', whenBroken, work))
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
