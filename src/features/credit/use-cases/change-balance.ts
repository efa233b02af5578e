import { type Adjustment, balanceOf, type Spending } from '@/domain/credit'
import { formatEuros } from '@/domain/money'
import { Refusal } from '@/domain/refusal'
import { inTransaction } from '@/platform/database/transaction'
import { type Actor, requireUnlessShop } from '@/shop/actor'

import { addEntry, addUndoing, lockLedger } from './ledger'
import { mailBalance } from './mail-balance'

type Change = Omit<Spending, 'amount'> & { kind: 'gastado' | 'ajuste'; amountCents: number; reason?: string }

/** Gives the balance that is left. A retry of the press that made an entry changes nothing. */
function changeBalance(caller: Actor, { seen, ...entry }: Change): Promise<number> {
  const { uid, client, kind, amountCents } = entry
  return inTransaction(caller.req, async (req) => {
    const ledger = await lockLedger(req, client)
    const balance = balanceOf(ledger)
    const where = { uid: { equals: uid } }
    const [made] = (await req.payload.find({ collection: 'credit-entries', where, pagination: false, req }))
      .docs
    if (made) {
      const own = ledger.find(({ id }) => id === made.id)
      if (own?.undone)
        throw new Refusal('undone', 'Este gasto se anotó y ya se ha deshecho. Revisa los movimientos')
      if (own?.kind === kind && own.amountCents === amountCents) return balance
      const noted = `Ya se había anotado, por ${formatEuros(Math.abs(made.amountCents))}`
      throw new Refusal(
        'already_noted',
        `${noted}, y el saldo es de ${formatEuros(balance)}. Revisa los movimientos`,
      )
    }

    const leftCents = balance + amountCents
    if (leftCents < 0)
      throw new Refusal('over_balance', `Es más que su saldo, que es de ${formatEuros(balance)}`, 'amount')
    // The other tablet may have noted this very purchase.
    if (seen !== undefined && seen !== balance)
      throw new Refusal(
        'stale',
        `El saldo acaba de cambiar: era de ${formatEuros(seen)} y es de ${formatEuros(balance)}. Si esto no estaba ya anotado, pulsa otra vez`,
        'amount',
      )
    await addEntry({ ...caller, req }, entry)
    if (kind === 'gastado') await mailBalance(req, client, 'spent', { amountCents: -amountCents, leftCents })
    return leftCents
  })
}

export async function spendCredit(actor: Actor, { amount, ...spending }: Spending): Promise<number> {
  requireUnlessShop(actor, 'serve')
  return changeBalance(actor, { ...spending, kind: 'gastado', amountCents: -amount })
}

export async function adjustCredit(
  actor: Actor,
  { amount, direction, ...adjustment }: Adjustment,
): Promise<number> {
  requireUnlessShop(actor, 'pay')
  return changeBalance(actor, {
    ...adjustment,
    kind: 'ajuste',
    amountCents: direction === 'add' ? amount : -amount,
  })
}

export async function undoSpending(
  caller: Actor,
  { client, id }: { client: number; id: number },
): Promise<number> {
  requireUnlessShop(caller, 'serve')
  return inTransaction(caller.req, async (req) => {
    const ledger = await lockLedger(req, client)
    const spending = ledger.find((each) => each.id === id && each.kind === 'gastado')
    if (!spending) throw new Refusal('not_found', 'Ese gasto no existe: recarga la página')
    if (spending.undone) return balanceOf(ledger)

    const amountCents = -spending.amountCents
    const leftCents = balanceOf(ledger) + amountCents
    await addUndoing({ ...caller, req }, spending)
    await mailBalance(req, client, 'undone', { amountCents, leftCents })
    return leftCents
  })
}
