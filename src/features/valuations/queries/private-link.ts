import type { PayloadRequest } from 'payload'

import type { Day } from '@/domain/days'
import type { Locale } from '@/domain/locale'
import { isLinkLive, LINK_TOKEN } from '@/domain/valuation/contact'
import type { Valuation } from '@/payload-types'
import { addressIn } from '@/shop/family-locale'

export function linkAddress({ linkToken }: Pick<Valuation, 'linkToken'>, locale: Locale): string {
  return addressIn(locale, `/v/${linkToken ?? ''}`)
}

/** The address that opens a valuation without an account, or null once it has expired. */
export function privateLink(
  valuation: Pick<Valuation, 'linkToken' | 'closedOn' | 'erased'>,
  today: Day,
  locale: Locale,
): string | null {
  return isLinkLive(valuation, today) ? linkAddress(valuation, locale) : null
}

/** The token is the whole credential, so this skips the access rules. Unknown, revoked and expired look alike. */
export async function findByLink(
  req: PayloadRequest,
  token: string,
  today: Day,
): Promise<Valuation | undefined> {
  if (!LINK_TOKEN.test(token)) return undefined
  const where = { linkToken: { equals: token } }
  const { docs } = await req.payload.find({ collection: 'valuations', where, pagination: false, req })
  return docs.find((valuation) => isLinkLive(valuation, today))
}
