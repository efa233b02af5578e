import type { PayloadRequest } from 'payload'

import { conflictsOf } from '@/domain/edits'
import { Refusal } from '@/domain/refusal'
import { maskIban } from '@/domain/text'
import { METHOD_NAMES } from '@/domain/valuation/names'
import { byBank, type MoneyMethod, type PaymentDetails } from '@/domain/valuation/state'
import { rememberOnClient } from '@/features/clients/use-cases/remember-on-client'
import { refusal } from '@/features/valuations/refusals'
import { changeValuation } from '@/features/valuations/use-cases/change-valuation'
import type { Client, Valuation } from '@/payload-types'
import { idOf } from '@/platform/database/relation'
import type { Actor } from '@/shop/actor'

import { accountToOffer, type BankAccount, isReturned } from '../queries/bank-accounts'
import { chosenMeanwhile } from '../texts/chosen-meanwhile'

/** The family's next accepted offer starts with these. */
function remember(req: PayloadRequest, { client }: Valuation, data: Partial<Client>): Promise<boolean> {
  return rememberOnClient(req, idOf(client), data)
}

/** The account is masked because the family may be reading this through its private link. */
export function refuseNewerDetails(
  stored: PaymentDetails,
  changes: PaymentDetails,
  seen?: PaymentDetails,
): void {
  if (conflictsOf(stored, changes, seen).length === 0) return
  const { paymentMethod, iban } = stored
  throw new Refusal('conflict', (locale) => {
    const says = chosenMeanwhile[locale]
    return byBank(paymentMethod) && iban
      ? says.account({ iban: maskIban(iban) })
      : says[paymentMethod ?? 'nothing']
  })
}

interface Choice {
  id: number
  /** What the screen showed. */
  seen?: PaymentDetails
}

export function chooseMethod(
  actor: Actor,
  { id, method, seen }: Choice & { method: MoneyMethod },
): Promise<void> {
  return changeValuation(actor, id, (valuation, req) => ({
    action: 'chooseMethod',
    input: { method },
    detail: METHOD_NAMES[method],
    effect: () => {
      refuseNewerDetails(valuation, { paymentMethod: method }, seen)
      return remember(req, valuation, { paymentMethod: method })
    },
  }))
}

export interface GivenAccount extends Choice, BankAccount {
  /** Staff know that a transfer came back from it, and why it will not happen again. */
  despiteReturn?: boolean
}

export function giveAccount(
  actor: Actor,
  { id, seen, despiteReturn, iban, accountHolder }: GivenAccount,
): Promise<void> {
  const vouched = despiteReturn === true && actor.as !== 'family'
  return changeValuation(actor, id, (valuation, req) => ({
    action: 'giveAccount',
    input: { iban, accountHolder },
    detail: `Termina en ${iban.slice(-4)}${vouched ? ', pese a su devolución' : ''}`,
    effect: async () => {
      refuseNewerDetails(valuation, { paymentMethod: 'transferencia', iban, accountHolder }, seen)
      const settled = iban === valuation.iban && !valuation.ibanReturned
      if (!vouched && !settled && (await isReturned(req, iban))) throw refusal('returned_iban')
      // A link can be forwarded, so an account given through one must not catch later payments.
      await remember(req, valuation, {
        paymentMethod: 'transferencia',
        ...(!actor.link && { iban, accountHolder }),
      })
    },
  }))
}

/** Takes the client's remembered account, of which the family's page shows only the end. */
export function reuseAccount(actor: Actor, { id, seen }: Choice): Promise<void> {
  return changeValuation(actor, id, async (valuation, req) => {
    const account = await accountToOffer(req, valuation)
    if (!account) throw refusal('stale')
    await giveAccount({ ...actor, req }, { id, seen, ...account })
    return null
  })
}
