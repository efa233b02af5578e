import type { Language } from '../client'
import type { ValuationMail, Wording } from './kinds'
import { LANGUAGE_PACKS } from './languages'

type Part = keyof Wording
type EditedWording = Partial<Record<Part, string | null>>

/** «Textos de los correos», where a text is blank or the original until she changes it. */
type MailTexts = Partial<Record<Language, Partial<Record<ValuationMail, EditedWording>>>>

/** The parts that she has rewritten in Spanish and not in Basque, so that our Basque no longer says the same. */
export function untranslatedWording(texts: MailTexts, kind: ValuationMail): Partial<Wording> {
  const rewritten = (language: Language, part: Part): string | undefined => {
    const text = texts[language]?.[kind]?.[part]
    return text && text !== LANGUAGE_PACKS[language].messages[kind][part] ? text : undefined
  }
  const untranslated = (['subject', 'body'] as const).filter(
    (part) => rewritten('es', part) && !rewritten('eu', part),
  )
  return Object.fromEntries(untranslated.map((part) => [part, rewritten('es', part)]))
}
