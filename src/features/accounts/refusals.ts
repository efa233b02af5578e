import { refusalsFrom, translatedTable } from '@/domain/refusal'
import type { Translated } from '@/domain/wording'

import { accountFaults } from './texts/faults'

type Faults = typeof accountFaults.es

export const refusal = refusalsFrom({
  ...translatedTable(
    { es: accountFaults.es.refusals, eu: accountFaults.eu.refusals },
    {
      wrong_credentials: { field: 'password' },
      wrong_password: { field: 'password' },
      wrong_current_password: { field: 'current' },
      already_registered: { field: 'email' },
      email_taken: { field: 'email' },
      passwords_differ: { field: 'repeat' },
      code_needed: { field: 'otp' },
      wrong_code: { field: 'otp' },
      used_code: { field: 'otp' },
      unreadable_key: { field: 'otp' },
    },
  ),
  last_admin: { text: 'La tienda necesita al menos una cuenta de personal con el rol de administración' },
  own_second_step_first: { text: 'Activa primero tu propia verificación en dos pasos' },
  not_confirmed_yet: { text: 'Esa cuenta todavía no ha confirmado su email' },
  sample_and_real: {
    text: 'Una cuenta y un cliente no se pueden vincular si solo uno de los dos es de ejemplo',
  },
  already_linked: { text: 'Esa cuenta o ese cliente ya están vinculados' },
})

export function missing(what: keyof Faults['missing']): Translated {
  return (locale) => accountFaults[locale].missing[what]
}

export function broken(what: keyof Faults['broken']): Translated {
  return (locale) => accountFaults[locale].broken[what]
}
