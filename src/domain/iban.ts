import { isSEPACountry, validateIBAN, ValidationErrorsIBAN } from 'ibantools'

import { visible } from './text'

/** A family gives a Spanish account; staff may enter any in the SEPA area. */
export type IbanScope = 'spain' | 'sepa'

export const IBAN_FAULT_TEXTS = {
  empty: 'Por favor, introduce un IBAN válido',
  not_spanish: 'El IBAN debe tener formato español válido (ES + 22 dígitos)',
  not_sepa: 'El IBAN debe empezar por las dos letras de un país de la zona SEPA, como ES o FR',
  length: 'El IBAN no tiene la longitud o el formato de su país',
  check_digits: 'Los dígitos de control del IBAN no cuadran: revisa que no haya ningún número cambiado',
  national_check_digits: 'El número de cuenta no cuadra con sus dígitos de control: revísalo en tu banco',
}
export type IbanFault = keyof typeof IBAN_FAULT_TEXTS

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
