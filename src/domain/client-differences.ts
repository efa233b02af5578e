// Where two records of one family disagree, and which value stays when they are merged.
import { z } from 'zod'

import { type ClientDetails, type Language, LANGUAGE_NAMES } from './client'
import { formatDay } from './days'
import { isSameValue } from './edits'
import { phoneDigits } from './search'
import { inFours } from './text'
import { METHOD_NAMES } from './valuation/names'
import type { PaymentMethod } from './valuation/state'

interface Client
  extends ClientDetails, Partial<Record<'birthday' | 'nif' | 'iban' | 'accountHolder', string | null>> {
  name: string
  language: Language
  joinedOn: string
  paymentMethod?: PaymentMethod | null
  account?: unknown
}

export const CHOICE_NAMES = {
  name: 'Nombre',
  address: 'Domicilio',
  postcode: 'Código postal',
  phone: 'Teléfono',
  contact: 'Contacto',
  email: 'Email',
  nif: 'NIF',
  language: 'Idioma',
  birthday: 'Cumpleaños',
  joinedOn: 'Fecha de alta',
  paymentMethod: 'Forma de pago',
  iban: 'Cuenta bancaria',
}
type Field = keyof typeof CHOICE_NAMES
const FIELDS = Object.keys(CHOICE_NAMES) as Field[]

/** Each carries both values as staff read them, so a choice cannot apply to something that they never saw. */
export const choicesSchema = z
  .object({
    field: z.enum(FIELDS),
    survivor: z.string(),
    duplicate: z.string(),
    kept: z.enum(['survivor', 'duplicate']),
  })
  .array()
export type Choice = z.infer<typeof choicesSchema>[number]

function inWords(client: Client): Partial<Record<Field, string | null>> {
  const { language, birthday, joinedOn, paymentMethod, iban, accountHolder } = client
  return {
    ...client,
    language: LANGUAGE_NAMES[language],
    birthday: birthday && formatDay(birthday),
    joinedOn: formatDay(joinedOn),
    paymentMethod: paymentMethod && METHOD_NAMES[paymentMethod],
    iban: iban && [inFours(iban), accountHolder].filter(Boolean).join(', de '),
  }
}

/** The fields in which the duplicate probably knows better. Spanish is what a client gets when nobody asked. */
function betterInDuplicate(survivor: Client, duplicate: Client): Partial<Record<Field, boolean>> {
  return {
    name: duplicate.name.length > survivor.name.length,
    email: Boolean(duplicate.account),
    language: survivor.language === 'es',
    joinedOn: duplicate.joinedOn < survivor.joinedOn,
  }
}

/** One for each field that both have filled in, differently. */
export function suggestChoices(survivor: Client, duplicate: Client): Choice[] {
  const [ours, theirs] = [inWords(survivor), inWords(duplicate)]
  const better = betterInDuplicate(survivor, duplicate)
  return FIELDS.flatMap((field): Choice[] => {
    const [one, other] = [ours[field], theirs[field]]
    if (!one || !other || one === other) return []
    if (field === 'phone' && phoneDigits(one) === phoneDigits(other)) return []
    return [{ field, survivor: one, duplicate: other, kept: better[field] ? 'duplicate' : 'survivor' }]
  })
}

export function areCurrent(choices: Choice[], survivor: Client, duplicate: Client): boolean {
  const asked = (list: Choice[]): unknown => list.map((choice) => ({ ...choice, kept: null }))
  return isSameValue(asked(choices), asked(suggestChoices(survivor, duplicate)))
}

/** What the survivor takes from the duplicate. An IBAN brings its holder. */
export function valuesChosen<Stored extends Client>(duplicate: Stored, choices: Choice[]): Partial<Stored> {
  const fields = choices
    .filter(({ kept }) => kept === 'duplicate')
    .flatMap(({ field }): (keyof Client)[] => (field === 'iban' ? [field, 'accountHolder'] : [field]))
  return Object.fromEntries(fields.map((field) => [field, duplicate[field]])) as Partial<Stored>
}
