import { formatEuros } from '@/domain/money'
import { formatReference } from '@/domain/numbering'
import { changeValuation } from '@/features/valuations/use-cases/change-valuation'
import { query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import { type Actor, requireUnlessShop } from '@/shop/actor'

import { type Undoing, voidPayment } from './mark-paid'

/** The bank has sent a transfer back: its money is owed again, and nothing else is sent to that account. */
export async function returnTransfer(caller: Actor, undoing: Undoing): Promise<void> {
  requireUnlessShop(caller, 'pay')
  const { id } = undoing

  await inTransaction(caller.req, async (req) => {
    const actor = { ...caller, req }
    // All at once and by id, as a batch locks them.
    const sharing = await query<{ id: number }>(
      req,
      sql`select id from valuations where id = ${id}
            or (status = 'aceptada' and paid_on is null and iban = (select iban from valuations where id = ${id}))
          order by id for no key update`,
    )
    await changeValuation(actor, id, (valuation) => ({
      action: 'returnTransfer',
      input: null,
      detail: formatEuros(valuation.payoutCents),
      effect: async () => {
        await voidPayment(actor, undoing, true)
        const detail = formatReference(valuation)
        for (const other of sharing.filter((each) => each.id !== id))
          await changeValuation(actor, other.id, () => ({ action: 'distrustAccount', input: null, detail }))
      },
    }))
  })
}
