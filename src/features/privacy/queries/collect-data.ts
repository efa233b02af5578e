import type { PayloadRequest } from 'payload'

import { LANGUAGE_NAMES } from '@/domain/client'
import { METHOD_NAMES } from '@/domain/valuation/names'
import { pendingEmailOf } from '@/features/accounts/use-cases/links'
import { readValuationEntries } from '@/features/offers/queries/valuation-entries'
import { readPaymentEntries } from '@/features/payments/queries/payment-entries'
import type { Client, Mail, User } from '@/payload-types'
import { query, sql } from '@/platform/database/query'
import { environment } from '@/platform/settings/environment'
import { day, type Entries, iban, instant } from '@/shop/entries'
import { isRealOnTrial } from '@/shop/trial'

import { refusal } from '../texts/es'
import { findSubject, type Subject, theirMails, theirMessages, type Whose } from './subject'

const LEFT_OUT =
  'Los precios de venta, los códigos y porcentajes de las prendas y las notas internas de la tienda. Si quieres saber si alguna nota habla de ti, pídenoslo. Tu contraseña no la conocemos.'

async function accountEntries(req: PayloadRequest, account: User, now: Date): Promise<Entries> {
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

function clientEntries(client: Client): Entries {
  return {
    'Número de cliente': client.code,
    'Números anteriores': client.formerCodes,
    Nombre: client.name,
    'Persona de contacto': client.contact,
    NIF: client.nif,
    Domicilio: client.address,
    'Código postal': client.postcode,
    Teléfono: client.phone,
    Email: client.email,
    Idioma: LANGUAGE_NAMES[client.language],
    Cumpleaños: day(client.birthday),
    'Fecha de alta': day(client.joinedOn),
    'Forma de pago': client.paymentMethod && METHOD_NAMES[client.paymentMethod],
    IBAN: iban(client.iban),
    Titular: client.accountHolder,
    'Borrado pedido el': day(client.erasureAskedOn),
  }
}

async function messageEntries(req: PayloadRequest, subject: Subject): Promise<Entries[]> {
  const messages = await query<Record<'at' | 'name' | 'email' | 'phone' | 'message', string | null>>(
    req,
    sql`select to_json(created_at) as at, name, email, phone, message from messages where ${theirMessages(subject)} order by id`,
  )
  return messages.map(({ at, name, email, phone, message }) => ({
    Fecha: instant(at),
    Nombre: name,
    Email: email,
    Teléfono: phone,
    Mensaje: message,
  }))
}

/** The outbox keeps no text of a message once it is sent. Practice mail was never written to anyone. */
async function mailEntries(req: PayloadRequest, subject: Subject): Promise<Entries[]> {
  const mails = await query<Pick<Mail, 'createdAt' | 'to' | 'subject' | 'status'>>(
    req,
    sql`select to_json(created_at) as "createdAt", "to", subject, status from mails where ${theirMails(subject)} and not sample order by id`,
  )
  return mails.map((mail) => ({
    Fecha: instant(mail.createdAt),
    Para: mail.to,
    Asunto: mail.subject,
    Estado: mail.status === 'sent' ? 'Enviado' : 'Sin enviar',
  }))
}

/** Built field by field, and the same whoever asks: staff hand it to the family. */
export async function collectData(req: PayloadRequest, whose: Whose, now: Date): Promise<Entries> {
  const subject = await findSubject(req, whose)
  const { client, account } = subject
  if (client?.erasedOn) throw refusal('gone')
  const shop = await req.payload.findGlobal({ slug: 'shop', req })
  const seller = client && !(await isRealOnTrial(req, client)) ? client : null
  return {
    'Sobre esta copia': {
      'Hecha el': instant(now.toISOString()),
      Tienda: shop.name,
      Responsable: shop.legalName,
      Moneda: 'EUR',
      'Para qué los usamos y tus derechos': `${environment().siteUrl}/legal/privacidad`,
      'No incluye': LEFT_OUT,
    },
    'Tu cuenta en la web': account && (await accountEntries(req, account, now)),
    'Tu ficha en la tienda': client && clientEntries(client),
    'Tus valoraciones': seller ? await readValuationEntries(req, seller.id) : [],
    'Tus pagos': seller ? await readPaymentEntries(req, seller.id) : [],
    'Mensajes que nos has escrito': await messageEntries(req, subject),
    'Emails que te hemos escrito': await mailEntries(req, subject),
  }
}
