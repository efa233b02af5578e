// Money that the shop owes, and the ways of paying it.
import { randomUUID } from 'node:crypto'

import { dayOf } from '@/domain/days'
import { NEW_VALUATION } from '@/domain/valuation/state'
import { createBatch } from '@/features/payments/use-cases/create-batch'

import { IBAN, now, staff } from './records'
import { payload } from './shop'

export const today = dayOf(now)
export const OTHER_IBAN = 'ES6000491500051234567892'
export const TRANSFER_SEEN = { version: 1, method: 'transferencia', iban: IBAN }

/** An accepted valuation as an import stores it, which is also the quickest to make. */
export async function importedDebt(client, fields = {}) {
  const debt = {
    imported: true,
    status: 'aceptada',
    date: '2024-01-10',
    settledOn: '2024-01-10',
    offerVersion: 1,
  }
  const data = {
    ...NEW_VALUATION,
    ...debt,
    client: client.id,
    receivedCount: 3,
    acceptedCount: 3,
    payoutCents: 1000,
    paymentMethod: 'efectivo',
    ...fields,
  }
  return (await payload.create({ collection: 'valuations', data })).id
}

export function transferDebt(client, fields = {}) {
  return importedDebt(client, {
    date: today,
    settledOn: today,
    paymentMethod: 'transferencia',
    iban: IBAN,
    accountHolder: "Iñaki D'Amico & Cía",
    ...fields,
  })
}

export function batchOf(ids, fields = {}, actor = staff) {
  const transfers = ids.map((id) => ({ id, version: 1, iban: IBAN }))
  return createBatch(actor, { uid: randomUUID(), executeOn: today, transfers, ...fields })
}

export async function documentsOf(id) {
  const where = { 'payment.valuation': { equals: id } }
  return (await payload.find({ collection: 'purchase-documents', where, pagination: false })).docs
}

/** The code that an attempt was refused with, or `done`. */
export const codeOf = (attempt) =>
  attempt.then(
    () => 'done',
    (error) => error.code ?? error,
  )
