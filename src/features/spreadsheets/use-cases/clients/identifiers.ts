// A spreadsheet takes codes, postcodes and phones for numbers, and writes them back as it pleases.
import { parsePhoneNumberFromString } from 'libphonenumber-js/min'

import { clientRules, formatClientCode } from '@/domain/client'
import { MAX_NUMBER } from '@/domain/numbering'
import { type ColumnType, identifier } from '@/platform/spreadsheet/read/column-types'
import { readingsOf, unreadable } from '@/platform/spreadsheet/read/numbers'

/** The digits of `48.005`, `48005.0` or `4.8005E+04`. Anything else stays as it is. */
function digitsOf(text: string): string {
  const wholes = /^[1-9][\d\s.,E+]*\d$/i.test(text) ? readingsOf(text).filter(Number.isSafeInteger) : []
  return wholes.length > 0 ? String(Math.max(...wholes)) : text
}

/** The number in a code of the shop's own series: 7 for `C-000007`, `c7` or `7`. */
export function numberInCode(code: string): number | undefined {
  const number = Number(/^(?:C[\s\u2010-\u2015-]*)?(\d+)$/i.exec(digitsOf(code))?.[1])
  return number >= 1 && number <= MAX_NUMBER ? number : undefined
}

export function tidyClientCode(text: string): string {
  const number = numberInCode(text)
  return number ? formatClientCode(number) : text.toUpperCase()
}

export const clientCode = identifier((text) => {
  const code = tidyClientCode(text)
  if (!/^[A-Z\d][\w./-]{0,19}$/.test(code))
    throw unreadable('Un código de cliente tiene hasta 20 letras, cifras o guiones, como C-000007')
  return code
})

/** Those of Araba and eight more provinces start with the zero that Excel drops. */
export const postcode = identifier((text) =>
  clientRules.postcode.parse(digitsOf(text).replace(/^[1-9]\d{3}$/, '0$&')),
)

/** One spelling for each number, in groups, which a spreadsheet leaves alone. */
function tidyPhone(typed: string): string {
  const digits = typed.replace(/[^\d+]/g, '').replace(/^00/, '+')
  const national = /^(?:\+?34)?(\d{3})(\d{2})(\d{2})(\d{2})$/.exec(digits)
  if (national) return national.slice(1).join(' ')
  const foreign = parsePhoneNumberFromString(digits)
  return foreign?.isPossible() ? foreign.formatInternational() : typed
}

export function phoneKey(typed: string | null | undefined): string {
  return typed ? tidyPhone(typed).replace(/\D/g, '') : ''
}

export const phone: ColumnType<string> = {
  ...identifier((text) => {
    const digits = digitsOf(text)
    const mantissa = /^([\d.,]+)E/i.exec(text)?.[1]?.replace(/\D/g, '')
    if (mantissa && mantissa.length < digits.length)
      throw unreadable(
        'La hoja de cálculo ha recortado este teléfono: da a la columna formato de texto y escríbelo de nuevo',
      )
    return tidyPhone(clientRules.phone.parse(digits))
  }),
  same: (stored, read) => phoneKey(stored) === phoneKey(read),
}
