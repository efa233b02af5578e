import { clientRules, type Language, LANGUAGE_NAMES } from '@/domain/client'
import type { Day } from '@/domain/days'
import { nifSchema } from '@/domain/nif'
import { choice, identifier, pastDay, text, yesNo } from '@/platform/spreadsheet/read/column-types'
import type { Columns } from '@/platform/spreadsheet/read/read-records'

import { paymentColumns, type PaymentFields } from '../payment-columns'
import { clientCode, phone, postcode } from './identifiers'

export interface ClientFields extends PaymentFields {
  code?: string
  name: string
  address?: string
  postcode?: string
  phone?: string
  contact?: string
  language?: Language
  email?: string
  birthday?: Day
  joinedOn?: Day
  nif?: string
  noEmail?: boolean
  erasedOn?: Day
}

/** What any file may call a client's code. */
export const CLIENT_CODE_NAMES = ['código', 'cod', 'número', 'num', 'nro', 'nº', 'n'].map(
  (word) => `${word} de cliente`,
)

export const clientColumns: Columns<ClientFields> = {
  code: {
    title: 'Código',
    names: [...CLIENT_CODE_NAMES, 'cod', 'número', 'num', 'nº', 'n'],
    type: clientCode,
  },
  name: {
    title: 'Nombre',
    names: ['nombre y apellidos', 'nombre completo', 'Nombre', 'nombre del cliente', 'cliente'],
    required: true,
    identifies: true,
    type: text(clientRules.name),
  },
  address: { title: 'Domicilio', names: ['dirección'], type: text(clientRules.address) },
  postcode: { title: 'Código postal', names: ['c_postal', 'cp', 'cod postal'], type: postcode },
  phone: {
    title: 'Teléfono',
    names: ['teléfono móvil', 'móvil', 'tel', 'telf', 'tfno', 'tlf', 'teléfono fijo'],
    type: phone,
  },
  contact: { title: 'Contacto', names: ['persona de contacto'], type: text(clientRules.contact) },
  language: {
    title: 'Idioma',
    type: choice({
      es: [LANGUAGE_NAMES.es, 'castellano'],
      eu: [LANGUAGE_NAMES.eu, 'euskara', 'vasco'],
      en: [LANGUAGE_NAMES.en, 'english'],
      fr: [LANGUAGE_NAMES.fr, 'français'],
    }),
  },
  email: {
    title: 'Email',
    names: ['correo electrónico', 'correo', 'mail'],
    type: identifier((email) => clientRules.email.parse(email)),
  },
  birthday: { title: 'Cumpleaños', names: ['fecha de nacimiento'], type: pastDay },
  joinedOn: { title: 'Fecha de alta', names: ['alta'], type: pastDay },
  nif: {
    title: 'NIF',
    names: ['dni', 'dni nie', 'nif nie', 'nie'],
    type: identifier((nif) => nifSchema.parse(nif)),
  },
  noEmail: { title: 'No tiene email', type: yesNo },
  ...paymentColumns,
  erasedOn: { title: 'Datos borrados el', type: pastDay },
}
