import type { PayloadRequest, Where } from 'payload'

import { formatMonth } from '@/domain/alerts'
import type { Alert } from '@/payload-types'
import { type Entries, instant } from '@/shop/entries'
import type { Subject } from '@/shop/personal-data'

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

export async function alertEntries(req: PayloadRequest, { addresses }: Subject): Promise<Entries[]> {
  const alerts = addresses.length > 0 ? await find(req, { email: { in: addresses } }) : []
  return alerts.map(({ email, size, birthMonth, askedAt, confirmedAt, mailedAt }) => ({
    Email: email,
    Talla: size,
    'Mes de nacimiento': birthMonth && formatMonth(birthMonth),
    'Pedido el': instant(askedAt),
    'Confirmado el': instant(confirmedAt),
    'Último email de novedades': instant(mailedAt),
  }))
}
