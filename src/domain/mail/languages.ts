import type { Language } from '../client'
import { en } from './en'
import { es } from './es'
import { eu } from './eu'
import { fr } from './fr'
import type { LanguagePack } from './kinds'

export const LANGUAGE_PACKS: Record<Language, LanguagePack> = { es, eu, en, fr }

export function eurosIn(language: Language, cents: number): string {
  const style = { style: 'currency', currency: 'EUR', useGrouping: 'always' } as const
  return new Intl.NumberFormat(LANGUAGE_PACKS[language].locale, style).format(cents / 100)
}
