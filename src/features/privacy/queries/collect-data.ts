import type { PayloadRequest } from 'payload'

import { environment } from '@/platform/settings/environment'
import { type Entries, instant } from '@/shop/entries'
import { declared } from '@/shop/feature'

import { refusal } from '../refusals'
import { findSubject, type Whose } from './subject'

const LEFT_OUT =
  'Los precios de venta, los códigos y porcentajes de las prendas y las notas internas de la tienda. Si quieres saber si alguna nota habla de ti, pídenoslo. Tu contraseña no la conocemos.'

/** Built field by field, and the same whoever asks: staff hand it to the family. */
export async function collectData(req: PayloadRequest, whose: Whose, now: Date): Promise<Entries> {
  const subject = await findSubject(req, whose)
  if (subject.client?.erasedOn) throw refusal('gone')
  const shop = await req.payload.findGlobal({ slug: 'shop', req })
  const data: Entries = {
    'Sobre esta copia': {
      'Hecha el': instant(now.toISOString()),
      Tienda: shop.name,
      Responsable: shop.legalName,
      Moneda: 'EUR',
      'Para qué los usamos y tus derechos': `${environment().siteUrl}/legal/privacidad`,
      'No incluye': LEFT_OUT,
    },
  }
  const sections = declared(req, 'download').flat()
  for (const { title, read } of sections.sort((a, b) => a.order - b.order))
    data[title] = await read(req, subject, now)
  return data
}
