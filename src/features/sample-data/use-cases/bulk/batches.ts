import { randomUUID } from 'node:crypto'

import type { PayloadRequest } from 'payload'

import type { Day } from '@/domain/days'
import { type Debtor, sepaFile } from '@/domain/payments/sepa-file'
import { transferConcept } from '@/domain/payments/sepa-text'
import { byBank } from '@/domain/valuation/state'
import { insertRows, withIds } from '@/platform/database/many-rows'

import type { BulkPayment } from './payments'

/** Sample data: bank 9999 does not exist, so no bank would take these files. */
const DEBTOR: Debtor = {
  name: 'Tienda de ejemplo',
  nif: '00000000T',
  nifSuffix: '000',
  iban: 'ES8099990001450000000001',
  painVersion: 'pain.001.001.09',
}

function batchRow(id: number, day: Day, payments: BulkPayment[], who: string): object {
  const messageId = `EJEMPLO-${day}`
  const transfers = payments.map(({ reference, valuation: { state } }) => ({
    reference,
    amountCents: state.payoutCents,
    iban: state.iban ?? '',
    accountHolder: state.accountHolder ?? '',
    concept: transferConcept(reference, DEBTOR.name),
  }))
  return {
    ...{ id, uid: randomUUID(), messageId, status: 'confirmada' },
    ...{ madeOn: day, executeOn: day, closedOn: day, madeBy: who, closedBy: who },
    transferCount: transfers.length,
    totalCents: transfers.reduce((sum, { amountCents }) => sum + amountCents, 0),
    file: sepaFile({ messageId, madeAt: new Date(day), executeOn: day, debtor: DEBTOR, transfers }),
  }
}

/** Each Friday's transfers, as a batch that the bank has paid. */
export async function createBatches(
  req: PayloadRequest,
  payments: BulkPayment[],
  who: string,
): Promise<void> {
  const transfers = payments.filter(({ valuation }) => byBank(valuation.state.paymentMethod))
  const days = [...new Set(transfers.map(({ paidOn }) => paidOn))]
  const batches = await withIds(
    req,
    'bank_batches',
    days.map((day) => ({ day, paid: transfers.filter(({ paidOn }) => paidOn === day) })),
  )
  await insertRows(
    req,
    'bank_batches',
    batches.map(({ id, day, paid }) => batchRow(id, day, paid, who)),
  )
  await insertRows(
    req,
    'bank_transfers',
    batches.flatMap(({ id: batchId, paid }) =>
      paid.map(({ id: paymentId, reference, valuation }) => ({
        ...{ batchId, paymentId, reference, valuationId: valuation.id },
        amountCents: valuation.state.payoutCents,
      })),
    ),
  )
}
