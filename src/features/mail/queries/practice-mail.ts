import type { PayloadRequest } from 'payload'

import type { Mail } from '@/payload-types'
import { query, sql } from '@/platform/database/query'
import { idOf } from '@/platform/database/relation'
import { isOnTrial } from '@/shop/trial'

/** Mail about a practice valuation, whoever's it is, or for a sample family. It never goes over SMTP. */
export async function isPracticeMail(
  req: PayloadRequest,
  to: string,
  { valuation, account }: Pick<Mail, 'valuation' | 'account'> = {},
): Promise<boolean> {
  if (valuation && (await isOnTrial(req))) return true
  const samples = await query(
    req,
    sql`select 1 from clients where sample and email = ${to}
        union all select 1 from users where sample and (email = ${to} or id = ${account ? idOf(account) : null})`,
  )
  return samples.length > 0
}
