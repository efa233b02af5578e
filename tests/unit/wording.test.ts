import { expect, test } from 'vitest'
import { z } from 'zod'

import { passwordSchema } from '@/domain/account'
import { messageSchema } from '@/domain/contact'
import { invalidInput } from '@/domain/result'
import { ibanSchema } from '@/domain/valuation/inputs'

const complaints = (schema, input) => {
  const { error } = schema.safeParse(input)
  return ['es', 'eu'].map((locale) => invalidInput(error, locale).message)
}

test('one failed parse can be told in either language, whatever kind of check failed', () => {
  expect(complaints(messageSchema, {})).toEqual(['El nombre es obligatorio', 'Izena nahitaezkoa da'])
  expect(complaints(messageSchema.shape.email, 'ane')).toEqual([
    'El email no es válido',
    'Helbide elektronikoa ez da zuzena',
  ])
  expect(complaints(passwordSchema('first', 'Falta'), 'abc')).toEqual([
    'La contraseña debe tener al menos 6 caracteres',
    'Pasahitzak gutxienez 6 karaktere izan behar ditu',
  ])
  expect(complaints(ibanSchema('spain'), 'FR1420041010050500013M02606')).toEqual([
    'El IBAN debe tener formato español válido (ES + 22 dígitos)',
    'IBANak Espainiako formatua izan behar du (ES + 22 digitu)',
  ])
})

test('a fault with no text of its own is told in the language of its reader too', () => {
  expect(complaints(z.number(), 'tres')).toEqual([
    expect.stringMatching(/^Entrada inválida: se esperaba número/),
    'Datu hori ez da zuzena',
  ])
})
