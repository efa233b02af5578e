import { type Day, dayOf } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import type { SellerDetails } from '@/domain/payments/document'
import type { MoneyInputs } from '@/domain/valuation/money-rules'
import { completeSeller } from '@/features/purchase-documents/complete-seller'
import { issueDocument, voidDocument } from '@/features/purchase-documents/issue-document'
import type { Payment, Valuation } from '@/payload-types'
import { idOf } from '@/platform/database/relation'

import { type Actor, nameOf } from '../actor'
import { refusal } from '../refusals'
import { changeValuation } from './change-valuation'

/** The effect of every step that pays: no payment is stored without its document. */
export async function recordPayment(actor: Actor, valuation: Valuation, date: Day): Promise<Payment> {
  const { id, client, payoutCents, paymentMethod, iban, accountHolder } = valuation
  const { req } = actor
  const payment = await req.payload.create({
    collection: 'payments',
    data: {
      valuation: id,
      client: idOf(client),
      date,
      amountCents: payoutCents,
      paymentMethod,
      ...(paymentMethod === 'transferencia' && { iban, accountHolder }),
      markedBy: nameOf(actor),
      returned: false,
    },
    req,
  })
  await issueDocument(req, { valuation, payment, today: dayOf(actor.now) })
  return payment
}

const REPEAT_MS = 60_000

/** A doubled click or a retry comes at once. Whoever comes later, or after a batch, is about to pay twice. */
async function wasJustMarked({ req, now }: Actor, id: number): Promise<boolean> {
  const { docs } = await req.payload.find({
    collection: 'valuation-events',
    where: { valuation: { equals: id }, kind: { in: ['pay', 'payInBatch'] } },
    sort: '-id',
    limit: 1,
    pagination: false,
    req,
  })
  return docs[0]?.kind === 'pay' && now.getTime() - Date.parse(docs[0].at) < REPEAT_MS
}

type Paying = MoneyInputs['pay'] & { id: number; seller?: SellerDetails }

export function markPaid(actor: Actor, { id, seller = {}, ...seen }: Paying): Promise<void> {
  return changeValuation(actor, id, async (valuation, req) => {
    if (valuation.paidOn && !(await wasJustMarked({ ...actor, req }, id))) throw refusal('paid')
    return {
      action: 'pay',
      input: seen,
      detail: formatEuros(valuation.payoutCents),
      effect: async () => {
        await completeSeller(req, idOf(valuation.client), seller)
        await recordPayment({ ...actor, req }, valuation, dayOf(actor.now))
      },
    }
  })
}

/** `payment` is the one on screen, so that a page left open cannot undo a later one. */
export function undoPayment(actor: Actor, { id, payment }: { id: number; payment?: number }): Promise<void> {
  return changeValuation(actor, id, ({ payoutCents }, req) => ({
    action: 'undoPayment',
    input: null,
    detail: formatEuros(payoutCents),
    effect: async () => {
      const where = { valuation: { equals: id }, voidedAt: { exists: false } }
      const [live] = (await req.payload.find({ collection: 'payments', where, pagination: false, req })).docs
      if (payment !== undefined && payment !== live?.id) throw refusal('stale')
      if (!live) return
      const data = { voidedAt: actor.now.toISOString(), voidedBy: nameOf(actor) }
      await req.payload.update({ collection: 'payments', id: live.id, data, req })
      await voidDocument(req, live.id, dayOf(actor.now))
    },
  }))
}
