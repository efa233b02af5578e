import type { PayloadRequest } from 'payload'

import { METHOD_LABELS } from '@/domain/valuation/labels'
import type { PaymentMethod } from '@/domain/valuation/state'
import { rememberOnClient } from '@/features/clients/remember-on-client'
import type { Client, Valuation } from '@/payload-types'
import { idOf } from '@/platform/database/relation'

import type { Actor } from '../actor'
import { changeValuation } from './change-valuation'

/** The family's next accepted offer starts with these. */
function remember(req: PayloadRequest, { client }: Valuation, data: Partial<Client>): Promise<boolean> {
  return rememberOnClient(req, idOf(client), data)
}

export function chooseMethod(
  actor: Actor,
  { id, method }: { id: number; method: PaymentMethod },
): Promise<void> {
  return changeValuation(actor, id, (valuation, req) => ({
    action: 'chooseMethod',
    input: { method },
    detail: METHOD_LABELS[method],
    effect: () => remember(req, valuation, { paymentMethod: method }),
  }))
}

export function giveAccount(
  actor: Actor,
  { id, iban, accountHolder }: { id: number; iban: string; accountHolder: string },
): Promise<void> {
  return changeValuation(actor, id, (valuation, req) => ({
    action: 'giveAccount',
    input: { iban, accountHolder },
    detail: `Termina en ${iban.slice(-4)}`,
    // A link can be forwarded, so an account given through one must not catch later payments.
    effect: () =>
      remember(req, valuation, {
        paymentMethod: 'transferencia',
        ...(!actor.link && { iban, accountHolder }),
      }),
  }))
}
