import type { PayloadRequest } from 'payload'

import { inTransaction } from '@/platform/database/transaction'
import { idOf } from '@/platform/relation'

import { refusal } from '../texts'
import { updateAccount } from './accounts'
import { spendLink } from './links'
import { type SignedIn, startSession } from './sessions'

export function redeemLink(outer: PayloadRequest, code: string, now: Date): Promise<SignedIn> {
  return inTransaction(outer, async (req) => {
    const link = await spendLink(req, code, now)
    if (!link.user) throw refusal('bad_link')
    const { sid, token, user } = await startSession(req, idOf(link.user))
    return { token, user: await updateAccount(req, user.id, { recoverySession: sid }) }
  })
}
