import { isSEPACountry, validateIBAN, ValidationErrorsIBAN } from 'ibantools'

import { visible } from './text'

/** A family gives a Spanish account; staff may enter any in the SEPA area. */
export type IbanScope = 'spain' | 'sepa'

export type IbanFault =
  'empty' | 'not_spanish' | 'not_sepa' | 'length' | 'check_digits' | 'national_check_digits'

/** A bank's app copies it with its spaces, and often with the word in front. */
export function normaliseIban(typed: string): string {
  return visible(typed)
    .replace(/[\s\p{Dash}]/gu, '')
    .toUpperCase()
    .replace(/^IBAN[:.]?/, '')
}

export function ibanFault(typed: string, scope: IbanScope): IbanFault | null {
  const iban = normaliseIban(typed)
  if (iban === '') return 'empty'
  if (scope === 'spain' && !/^ES\d{22}$/.test(iban)) return 'not_spanish'
  if (!isSEPACountry(iban.slice(0, 2))) return 'not_sepa'

  const { errorCodes, valid } = validateIBAN(iban)
  if (valid) return null
  if (errorCodes.includes(ValidationErrorsIBAN.WrongBBANLength)) return 'length'
  if (errorCodes.includes(ValidationErrorsIBAN.WrongBBANFormat)) return 'length'
  if (errorCodes.every((code) => code === ValidationErrorsIBAN.WrongAccountBankBranchChecksum)) {
    return 'national_check_digits'
  }
  return 'check_digits'
}
