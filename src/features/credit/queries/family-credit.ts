import type { PayloadRequest } from 'payload'

import { balanceOf } from '@/domain/credit'
import type { Locale } from '@/domain/locale'
import { formatEuros } from '@/domain/money'
import { clientPath } from '@/features/clients/paths'
import { findClient } from '@/features/clients/queries/find-client'
import { query, sql } from '@/platform/database/query'
import { localeOf } from '@/platform/requests/address'
import { day, type Entries, euros } from '@/shop/entries'
import type { Wait } from '@/shop/personal-data'
import { isRealOnTrial } from '@/shop/trial'

import { FAMILY_CREDIT_PATH } from '../paths'
import { downloadTexts } from '../texts/download'
import { creditTexts } from '../texts/texts'
import { type Movement, movementsOf } from './movements'

type OwnClient = { id: number; sample: boolean } | undefined

/** What a signed-in family may see of its own client's ledger: on trial, a real one sees no practice. */
export async function ownMovements(req: PayloadRequest, client: OwnClient): Promise<Movement[]> {
  return client && !(await isRealOnTrial(req, client)) ? movementsOf(req, client.id) : []
}

/** For the account's menu, which must not depend on the valuations that movements name. */
export async function hasOwnCredit(req: PayloadRequest, client: OwnClient): Promise<boolean> {
  if (!client || (await isRealOnTrial(req, client))) return false
  return (
    (await query(req, sql`select 1 from credit_entries where client_id = ${client.id} limit 1`)).length > 0
  )
}

export async function readCreditEntries(
  req: PayloadRequest,
  client: number,
  locale: Locale,
): Promise<Entries[]> {
  const says = downloadTexts[locale]
  let balance = 0
  return (await movementsOf(req, client)).map(({ date, kind, amountCents, reference, reason }) => ({
    [says.date]: day(date),
    [says.movement]: creditTexts[locale].movements[kind],
    [says.valuation]: reference,
    [says.reason]: reason,
    [says.amount]: euros(amountCents),
    [says.balance]: euros((balance += amountCents)),
  }))
}

export async function unspentCredit(req: PayloadRequest, client: number): Promise<Wait[]> {
  const balance = balanceOf(await ownMovements(req, await findClient(req, client)))
  if (balance === 0) return []
  const staff = {
    path: clientPath(client),
    text: `le quedan ${formatEuros(balance)}; si renuncia a ellos, ajusta el saldo a 0`,
  }
  const texts = creditTexts[localeOf(req)]
  return [
    {
      name: texts.name,
      staff,
      family: { path: FAMILY_CREDIT_PATH, text: texts.erasureWait({ cents: balance }) },
    },
  ]
}
