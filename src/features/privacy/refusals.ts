import { ERASED_CLIENT } from '@/domain/privacy'
import { refusalsFrom, translatedTable } from '@/domain/refusal'

import { privacyTexts } from './texts/texts'

const ABOUT_PASSWORD = { field: 'password' }

export const refusal = refusalsFrom({
  ...translatedTable(
    { es: privacyTexts.es.refusals, eu: privacyTexts.eu.refusals },
    { no_password: ABOUT_PASSWORD, wrong_password: ABOUT_PASSWORD },
  ),
  gone: { text: ERASED_CLIENT.text },
  staff_account: {
    text: 'Una cuenta del personal no se puede borrar: antes hay que quitarla del personal, en Ajustes > Usuarios',
  },
  has_client: { text: 'Esa cuenta ya tiene un cliente: borra sus datos desde su ficha' },
})
