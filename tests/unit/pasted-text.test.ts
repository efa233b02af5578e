import PDFDocument from 'pdfkit'
import { expect, test } from 'vitest'

import { clientRules } from '@/domain/client'
import { nifSchema } from '@/domain/nif'
import { printable } from '@/domain/printable'
import { foldQuery } from '@/domain/search'
import { ibanSchema } from '@/domain/valuation/inputs'

const IBAN = 'ES9121000418450200051332'
const RULES = { ...clientRules, iban: ibanSchema('spain'), nif: nifSchema }

test.each([
  ['phone', '\u202a+34 600 00 00 81\u202c', '+34 600 00 00 81'],
  ['phone', '\u2066600\u201100\u201100\u201181\u2069', '600-00-00-81'],
  ['email', '\u200eAne@example.com\u200b', 'ane@example.com'],
  ['iban', '\u202dES91 2100 0418 4502 0005 1332\u202c', IBAN],
  ['iban', 'IBAN ES91 2100 0418 4502 0005 1332', IBAN],
  ['iban', 'Iban: es9121000418450200051332', IBAN],
  ['iban', 'IBAN', undefined],
  ['nif', '1234567L', '01234567L'],
  ['nif', '\u200e1.234.567-l', '01234567L'],
  ['nif', '1234567T', undefined],
])('the %s %j is %s', (rule, pasted, stored) => {
  expect(RULES[rule].safeParse(pasted).data).toBe(stored)
})

test('a pasted phone is searched for by its digits', () => {
  expect(foldQuery('\u202a+34 600\u201100 00 81\u202c')).toBe('600000081')
})

test('words that cannot be printed leave a mark, and emoji none', () => {
  expect(printable('Body 👶\ufe0f· شارع النيل 3')).toBe('Body · […] 3')
})

test.each(['', '-Bold'])('the font%s has every character that is let through to it', (weight) => {
  const file = `node_modules/dejavu-fonts-ttf/ttf/DejaVuSansCondensed${weight}.ttf`
  const { font } = new PDFDocument().font(file)._font
  const everything = Array.from({ length: 0x3000 }, (_, code) => String.fromCodePoint(code)).join('')
  const printed = Array.from(printable(everything).replace(/\s/g, ''))
  expect(printed.filter((character) => !font.hasGlyphForCodePoint(character.codePointAt(0)))).toEqual([])
})
