import { isValidBIC } from 'ibantools'

import { typedText } from '../schemas'
import { ibanSchema } from '../valuation/inputs'

export const PAIN_VERSIONS = ['pain.001.001.03', 'pain.001.001.09'] as const
export type PainVersion = (typeof PAIN_VERSIONS)[number]

export const BATCH_STATUSES = ['abierta', 'confirmada', 'cancelada'] as const

export const MAX_TRANSFERS = 200

/** The BICs that both schemas take: the older one is stricter about the place code than ISO 9362 is today. */
const BIC = /^[A-Z]{6}[A-Z2-9][A-NP-Z0-9]([A-Z0-9]{3})?$/
const BAD_SUFFIX = 'El sufijo son 3 cifras, normalmente 000'

export const bankRules = {
  iban: ibanSchema('sepa'),
  bic: typedText(40)
    .overwrite((typed) => typed.replace(/\s/g, '').toUpperCase())
    .refine((bic) => BIC.test(bic) && isValidBIC(bic), 'El BIC no es válido: son 8 u 11 letras y cifras'),
  nifSuffix: typedText(40, BAD_SUFFIX).regex(/^\d{3}$/, BAD_SUFFIX),
}
