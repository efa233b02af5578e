import type { PayloadRequest } from 'payload'

import { dayOf, formatDay } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import type { Confirmation } from '@/domain/payments/inputs'
import { whoAndWhen } from '@/domain/payments/texts'
import { Refusal } from '@/domain/refusal'
import { type DraftDocument, issueDocuments } from '@/features/purchase-documents/use-cases/issue-document'
import { changeValuation } from '@/features/valuations/use-cases/change-valuation'
import type { BankBatch } from '@/payload-types'
import { lockRow, query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import { accountOf, type Actor, nameOf, requireUnlessShop } from '@/shop/actor'

import { refusal } from '../refusals'
import { storePayment } from './mark-paid'

/**
 * Whoever pays locks the valuation, then its client, then the document series. A batch keeps to that
 * order by taking all of the first two before it pays anyone.
 */
async function lockValuations(req: PayloadRequest, batch: number): Promise<number[]> {
  const inBatch = sql`(select valuation_id from bank_transfers where batch_id = ${batch})`
  const valuations = await query<{ id: number }>(
    req,
    sql`select id from valuations where id in ${inBatch} order by id for no key update`,
  )
  await query(
    req,
    sql`select 1 from clients where id in (select client_id from valuations where id in ${inBatch})
        order by id for share`,
  )
  return valuations.map(({ id }) => id)
}

type Work = (actor: Actor, batch: BankBatch, valuations: number[]) => Promise<Partial<BankBatch>>

type Ending = Pick<BankBatch, 'status' | 'confirmationUid'> & { isRetry: (closed: BankBatch) => boolean }

function alreadyClosed({ status, closedBy, closedOn, updatedAt }: BankBatch): Refusal {
  if (status === 'cancelada') return refusal('cancelled')
  const signed = whoAndWhen(closedBy ?? '', updatedAt, closedOn ?? '')
  return new Refusal('confirmed', `La remesa ya está pagada: la confirmó ${signed}`)
}

/** An open batch ends once, one way or the other. A retry changes nothing, and anyone else is told how it ended. */
async function closeBatch(
  caller: Actor,
  id: number,
  { isRetry, ...ending }: Ending,
  work: Work,
): Promise<void> {
  requireUnlessShop(caller, 'pay')

  await inTransaction(caller.req, async (req) => {
    await lockRow(req, 'bank-batches', id)
    const batch = await req.payload.findByID({ collection: 'bank-batches', id, disableErrors: true, req })
    if (!batch) throw refusal('not_found')
    if (batch.status === ending.status && isRetry(batch)) return
    if (batch.status !== 'abierta') throw alreadyClosed(batch)

    const valuations = await lockValuations(req, id)
    await query(req, sql`update bank_transfers set live = false where batch_id = ${id}`)
    const data = {
      ...(await work({ ...caller, req }, batch, valuations)),
      ...ending,
      closedBy: nameOf(caller),
      closedByUser: accountOf(caller),
    }
    await req.payload.update({ collection: 'bank-batches', id, data, req })
  })
}

/** The bank has paid: every valuation gets its payment and its document, or none does. */
export function confirmBatch(caller: Actor, { id, uid, paidOn }: Confirmation): Promise<void> {
  const ending: Ending = {
    status: 'confirmada',
    confirmationUid: uid,
    isRetry: (closed) => closed.confirmationUid === uid && closed.closedOn === paidOn,
  }
  return closeBatch(caller, id, ending, async (actor, { madeOn, messageId }, valuations) => {
    if (paidOn > dayOf(actor.now)) throw refusal('paid_in_future')
    if (paidOn < madeOn) throw refusal('paid_before_batch')

    const documents: DraftDocument[] = []
    for (const each of valuations) {
      await changeValuation(actor, each, (valuation, req) => ({
        action: 'payInBatch',
        input: { paidOn },
        detail: `${formatEuros(valuation.payoutCents)} el ${formatDay(paidOn)}, ${messageId}`,
        effect: async () => {
          const document = await storePayment(actor, valuation, { date: paidOn })
          documents.push(document)
          await query(
            req,
            sql`update bank_transfers set payment_id = ${document.paymentId} where batch_id = ${id} and valuation_id = ${each}`,
          )
        },
      }))
    }
    await issueDocuments(actor.req, documents)
    return { closedOn: paidOn }
  })
}

/** Its valuations are owed as before. The file goes, so that nobody can hand it to the bank afterwards. */
export function cancelBatch(caller: Actor, { id }: { id: number }): Promise<void> {
  const ending: Ending = { status: 'cancelada', isRetry: () => true }
  return closeBatch(caller, id, ending, async (actor, { messageId }, valuations) => {
    for (const each of valuations)
      await changeValuation(actor, each, () => ({ action: 'leaveBatch', input: null, detail: messageId }))
    return { closedOn: dayOf(actor.now), file: null }
  })
}
