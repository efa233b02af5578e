import type { PayloadRequest, Where } from 'payload'

import { formatMonth } from '@/domain/alerts'
import { basqueMonth } from '@/domain/basque'
import { sizeName } from '@/domain/catalogue/names'
import type { Locale } from '@/domain/locale'
import type { Alert } from '@/payload-types'
import { type Entries, instant } from '@/shop/entries'
import type { Subject } from '@/shop/personal-data'

import { downloadTexts } from '../texts/download'

async function find(req: PayloadRequest, where: Where): Promise<Alert[]> {
  return (await req.payload.find({ collection: 'alerts', where, sort: 'id', pagination: false, req })).docs
}

export function alertsOf(req: PayloadRequest, email: string): Promise<Alert[]> {
  return find(req, { email: { equals: email } })
}

export function isToken(text: string): boolean {
  return /^[0-9a-f]{32}$/.test(text)
}

export async function linkedAlerts(req: PayloadRequest, token: string): Promise<Alert[]> {
  return isToken(token) ? find(req, { token: { equals: token } }) : []
}

export async function alertEntries(
  req: PayloadRequest,
  { addresses }: Subject,
  locale: Locale,
): Promise<Entries[]> {
  const says = downloadTexts[locale]
  const alerts = addresses.length > 0 ? await find(req, { email: { in: addresses } }) : []
  return alerts.map(({ email, size, birthMonth, askedAt, confirmedAt, mailedAt }) => ({
    [says.email]: email,
    [says.size]: size && sizeName(size, locale),
    [says.birthMonth]: birthMonth && { es: formatMonth, eu: basqueMonth }[locale](birthMonth),
    [says.asked]: instant(askedAt),
    [says.confirmed]: instant(confirmedAt),
    [says.mailed]: instant(mailedAt),
  }))
}
