import { z } from 'zod'

import { emailSchema, pastDaySchema, phoneSchema, typedText } from './schemas'
import { fold, phoneDigits } from './search'

export const LANGUAGES = ['es', 'eu', 'en', 'fr'] as const
export type Language = (typeof LANGUAGES)[number]

export const LANGUAGE_NAMES: Record<Language, string> = {
  es: 'Español',
  eu: 'Euskera',
  en: 'Inglés',
  fr: 'Francés',
}

/** The rules of the full client form, in the order in which it asks. */
export const clientRules = {
  name: typedText(160, 'El nombre es obligatorio'),
  address: typedText(200, 'El domicilio es obligatorio'),
  postcode: typedText(40, 'El código postal es obligatorio').regex(
    /^\d{5}$/,
    'El código postal debe tener 5 dígitos',
  ),
  phone: phoneSchema('El teléfono es obligatorio'),
  contact: typedText(160, 'El contacto es obligatorio'),
  language: z.enum(LANGUAGES, 'El idioma es obligatorio'),
  email: emailSchema('El email es obligatorio'),
  birthday: pastDaySchema('Escribe el cumpleaños'),
  joinedOn: pastDaySchema('La fecha de alta es obligatoria', 30),
}

export function formatClientCode(number: number): string {
  return `C-${String(number).padStart(6, '0')}`
}

export type ClientDetails = Partial<
  Record<
    'code' | 'formerCodes' | 'name' | 'address' | 'postcode' | 'phone' | 'contact' | 'email',
    string | null
  >
> & { noEmail?: boolean | null }

/** Whether the full form would still ask for something. */
function isIncomplete(client: ClientDetails): boolean {
  const { address, postcode, phone, contact, email, noEmail } = client
  return ![address, postcode, phone, contact].every(Boolean) || !(Boolean(email) || noEmail)
}

export function clientSearchText({ code, formerCodes, name, contact, email, phone }: ClientDetails): string {
  return fold([code, formerCodes, name, contact, email, phoneDigits(phone ?? '')].join(' '))
}

/** What follows from a client's other fields, whoever writes them. */
export function derivedClientFields(client: ClientDetails): {
  noEmail: boolean
  incomplete: boolean
  search: string
} {
  return {
    noEmail: Boolean(client.noEmail) && !client.email,
    incomplete: isIncomplete(client),
    search: clientSearchText(client),
  }
}
