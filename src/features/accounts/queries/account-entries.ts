import type { PayloadRequest } from 'payload'

import type { Locale } from '@/domain/locale'
import { day, type Entries, instant } from '@/shop/entries'
import type { Subject } from '@/shop/personal-data'

import { downloadTexts } from '../texts/download'
import { pendingEmailOf } from '../use-cases/links'

export async function accountEntries(
  req: PayloadRequest,
  { account }: Subject,
  locale: Locale,
  now: Date,
): Promise<Entries | null> {
  if (!account) return null
  const says = downloadTexts[locale]
  return {
    [says.firstName]: account.firstName,
    [says.lastName]: account.lastName,
    [says.email]: account.email,
    [says.pendingEmail]: await pendingEmailOf(req, account.id, now),
    [says.phone]: account.phone,
    [says.birthDate]: day(account.birthDate),
    [says.created]: instant(account.createdAt),
    [says.confirmed]: instant(account.confirmedAt),
    [says.sessions]: account.sessions?.map(({ createdAt, expiresAt }) => ({
      [says.opened]: instant(createdAt),
      [says.expires]: instant(expiresAt),
    })),
  }
}
