import type { PayloadRequest } from 'payload'

import { accountGap, isOwed, SENT } from '@/domain/valuation/state'
import type { Valuation } from '@/payload-types'
import { query, sql } from '@/platform/database/query'
import { idOf } from '@/platform/database/relation'

export interface BankAccount {
  iban: string
  accountHolder: string
}

/**
 * The accounts from which a transfer came back, whoever it was for. One is trusted again once it has been paid
 * into on staff's word, which a batch that was already at the bank is not.
 */
export const RETURNED_IBANS = sql`(
  select iban from payments back where returned and iban is not null and not exists (
    select from payments later join valuations on valuations.id = later.valuation_id
    where later.iban = back.iban and later.created_at > back.updated_at
      and later.voided_at is null and not iban_returned))`

export async function isReturned(req: PayloadRequest, iban?: string | null): Promise<boolean> {
  return Boolean(iban) && (await query(req, sql`select 1 where ${iban} in ${RETURNED_IBANS}`)).length > 0
}

/** The client's remembered account, to offer where a valuation has none that can be paid into. */
export async function accountToOffer(req: PayloadRequest, valuation: Valuation): Promise<BankAccount | null> {
  if (!accountGap(valuation) || !(isOwed(valuation) || valuation.status === SENT)) return null
  const [account] = await query<Record<keyof BankAccount, string>>(
    req,
    sql`select iban, account_holder as "accountHolder" from clients
        where id = ${idOf(valuation.client)} and iban is not null and account_holder is not null
          and iban not in ${RETURNED_IBANS}`,
  )
  return account ?? null
}
