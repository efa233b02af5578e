import type { PayloadRequest } from 'payload'

import { balanceOf, wasSpent } from '@/domain/credit'
import { dayOf } from '@/domain/days'
import { ERASED_CLIENT } from '@/domain/privacy'
import { Refusal } from '@/domain/refusal'
import { findClient } from '@/features/clients/queries/find-client'
import type { CreditEntry, Payment } from '@/payload-types'
import { lockRow } from '@/platform/database/query'
import { idOf } from '@/platform/database/relation'
import { type Actor, signatureOf } from '@/shop/actor'

import { type Movement, movementsOf } from '../queries/movements'
import { mailBalance } from './mail-balance'

/** Whoever takes from a balance holds its client's row first, so two of them cannot both count on the same money. */
export async function lockLedger(req: PayloadRequest, client: number): Promise<Movement[]> {
  await lockRow(req, 'clients', client)
  if ((await findClient(req, client)).erasedOn) throw new Refusal('erased', ERASED_CLIENT.text)
  return movementsOf(req, client)
}

type NewEntry = Pick<CreditEntry, 'client' | 'kind' | 'amountCents' | 'uid' | 'payment' | 'undoes' | 'reason'>

export async function addEntry(actor: Actor, entry: NewEntry): Promise<void> {
  const { name: madeBy, account: madeByUser } = signatureOf(actor)
  const data = { ...entry, date: dayOf(actor.now), madeBy, madeByUser }
  await actor.req.payload.create({ collection: 'credit-entries', data, req: actor.req })
}

export function addUndoing(actor: Actor, { id, client, amountCents }: Movement): Promise<void> {
  return addEntry(actor, { client, kind: 'anulado', amountCents: -amountCents, undoes: id })
}

/** For a payment in credit that is being voided. One that came in an import gave none here. */
export async function takeBackCredit(actor: Actor, payment: Payment): Promise<void> {
  const ledger = await lockLedger(actor.req, idOf(payment.client))
  const issue = ledger.find(
    ({ kind, valuation, undone }) => kind === 'emitido' && valuation === idOf(payment.valuation) && !undone,
  )
  if (!issue) return
  if (wasSpent(issue, ledger))
    throw new Refusal(
      'credit_spent',
      'Este vale, o parte de él, ya se ha gastado o se ha restado con un ajuste, así que el pago no se puede desmarcar. Si fue un error, corrígelo antes en la ficha del cliente',
    )
  await addUndoing(actor, issue)
  const { client, amountCents } = issue
  await mailBalance(actor.req, client, 'takenBack', {
    amountCents,
    leftCents: balanceOf(ledger) - amountCents,
  })
}
