import type { Field } from 'payload'

import { type Language, LANGUAGE_NAMES, LANGUAGES } from '@/domain/client'
import { VALUATION_MAIL_NAMES, VALUATION_MAILS, type ValuationMail } from '@/domain/mail/kinds'
import { LANGUAGE_PACKS } from '@/domain/mail/languages'
import { listPlaceholders, wordingSchema } from '@/domain/mail/placeholders'
import { typedLines, typedText } from '@/domain/schemas'

import { defineGlobal } from './define'
import { ruledTextarea } from './fields/long-text'
import { ruledText } from './fields/text'

// Defaults are functions, which keeps the wording out of the database's schema.
function message(language: Language, kind: ValuationMail): Field {
  const original = LANGUAGE_PACKS[language].messages[kind]
  return {
    name: kind,
    label: VALUATION_MAIL_NAMES[kind],
    type: 'group',
    admin: { description: `Puedes usar ${listPlaceholders(kind)}.` },
    fields: [
      ruledText(wordingSchema(kind, typedText(150)), {
        name: 'subject',
        label: 'Asunto',
        defaultValue: () => original.subject,
      }),
      ruledTextarea(wordingSchema(kind, typedLines(2_000)), {
        name: 'body',
        label: 'Mensaje',
        defaultValue: () => original.body,
      }),
    ],
  }
}

export const MailTexts = defineGlobal({
  slug: 'mail-texts',
  label: 'Textos de los correos',
  admin: {
    description:
      'Cada familia los recibe en su idioma, con los datos de la valoración y un botón debajo. Un texto vacío vuelve a ser el original. Las traducciones son automáticas: pide a alguien que hable el idioma que las revise.',
  },
  fields: [
    {
      type: 'tabs',
      tabs: LANGUAGES.map((language) => ({
        name: language,
        label: LANGUAGE_NAMES[language],
        fields: VALUATION_MAILS.map((kind) => message(language, kind)),
      })),
    },
  ],
})
