import { createLocalReq, type PayloadRequest } from 'payload'

import type { Session } from '../internals/strict-commits'

/**
 * Runs `work` in one transaction, or in the one that `req` already has. `work` gets a request of its
 * own and must pass it to every query.
 */
export async function inTransaction<Value>(
  req: PayloadRequest,
  work: (req: PayloadRequest) => Promise<Value>,
): Promise<Value> {
  if (req.transactionID) return work(req)

  const { payload, headers, i18n, user } = req
  const inner = await createLocalReq({ req: { headers, i18n, user } }, payload)
  const id = await payload.db.beginTransaction()
  if (id === null) throw new Error('The database gave no transaction')
  inner.transactionID = id
  try {
    const value = await work(inner)
    await payload.db.commitTransaction(id)
    return value
  } catch (error) {
    await payload.db.rollbackTransaction(id)
    throw error
  }
}

/** The open transaction of a request, if it has one. */
export async function sessionOf(req: PayloadRequest): Promise<Session | undefined> {
  const id = await req.transactionID
  // Populating a relationship outside a transaction leaves null here, whatever the type says.
  if (!id) return undefined
  const session = req.payload.db.sessions?.[id] as Session | undefined
  if (!session) throw new Error('The transaction has already ended')
  return session
}

/**
 * For what must not happen if the transaction fails. Payload's own `afterChange` runs too early. A callback runs
 * once, however often it is given, and must not fail.
 */
export async function afterCommit(req: PayloadRequest, callback: () => unknown): Promise<void> {
  const session = await sessionOf(req)
  if (session) session.afterCommit.add(callback)
  else await callback()
}
