import type { PayloadRequest } from 'payload'

import { day, type Entries, instant } from '@/shop/entries'
import type { Subject } from '@/shop/personal-data'

import { pendingEmailOf } from '../use-cases/links'

export async function accountEntries(
  req: PayloadRequest,
  { account }: Subject,
  now: Date,
): Promise<Entries | null> {
  if (!account) return null
  return {
    Nombre: account.firstName,
    Apellidos: account.lastName,
    Email: account.email,
    'Email por confirmar': await pendingEmailOf(req, account.id, now),
    Teléfono: account.phone,
    'Fecha de nacimiento': day(account.birthDate),
    'Creada el': instant(account.createdAt),
    'Confirmada el': instant(account.confirmedAt),
    'Sesiones, con su inicio y su caducidad': account.sessions?.map(({ createdAt, expiresAt }) => ({
      'Abierta el': instant(createdAt),
      'Caduca el': instant(expiresAt),
    })),
  }
}
