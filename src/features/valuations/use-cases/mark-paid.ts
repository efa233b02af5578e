import { dayOf } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import type { MoneyInputs } from '@/domain/valuation/money-rules'
import { idOf } from '@/platform/relation'

import { type Actor, nameOf } from '../actor'
import { changeValuation } from './change-valuation'

export function markPaid(actor: Actor, { id, ...seen }: MoneyInputs['pay'] & { id: number }): Promise<void> {
  return changeValuation(actor, id, ({ client, payoutCents, paymentMethod, iban, accountHolder }, req) => ({
    action: 'pay',
    input: seen,
    detail: formatEuros(payoutCents),
    effect: () =>
      req.payload.create({
        collection: 'payments',
        data: {
          valuation: id,
          client: idOf(client),
          date: dayOf(actor.now),
          amountCents: payoutCents,
          paymentMethod,
          ...(paymentMethod === 'transferencia' && { iban, accountHolder }),
          markedBy: nameOf(actor),
        },
        req,
      }),
  }))
}

export function undoPayment(actor: Actor, { id }: { id: number }): Promise<void> {
  return changeValuation(actor, id, ({ payoutCents }, req) => ({
    action: 'undoPayment',
    input: null,
    detail: formatEuros(payoutCents),
    effect: async () => {
      const live = { valuation: { equals: id }, voidedAt: { exists: false } }
      const { docs } = await req.payload.find({ collection: 'payments', where: live, pagination: false, req })
      const data = { voidedAt: actor.now.toISOString(), voidedBy: nameOf(actor) }
      for (const payment of docs)
        await req.payload.update({ collection: 'payments', id: payment.id, data, req })
    },
  }))
}
