import { readdirSync, readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'

const SPANISH_LETTERS = /[áéíóú¿¡]/

const DICTIONARY = /= \{ es, eu\b|WORDING: Record<Language/

const wordsIn = (text) => text.toLowerCase().match(/[\p{L}¿¡]{2,}/gu) ?? []

/** A sentence with values in it is a function, whose source holds its words. */
function wordsOfTexts(texts) {
  if (typeof texts !== 'object' || texts === null) return wordsIn(String(texts))
  return Object.values(texts).flatMap(wordsOfTexts)
}

export async function readDictionaries() {
  const files = readdirSync('src', { recursive: true })
    .map((file) => `src/${file}`)
    .filter((file) => file.endsWith('.ts') && DICTIONARY.test(readFileSync(file, 'utf8')))
  const modules = await Promise.all(files.map((file) => import(pathToFileURL(file).href)))
  return modules.flatMap(Object.values).filter((value) => value?.es && value.eu)
}

/** What our Spanish texts say and no Basque one does. A text left out of the dictionaries is made of the same words. */
async function readSpanishWords() {
  const dictionaries = await readDictionaries()
  const wordsOf = (locale) => dictionaries.flatMap((each) => wordsOfTexts(each[locale]))
  const basque = new Set(wordsOf('eu'))
  return new Set(wordsOf('es').filter((word) => !basque.has(word)))
}

let spanishWords

/** Those of the texts that have Spanish in them. `except` is what people typed, such as a name or an address. */
export async function spanishAmong(texts, except = []) {
  const spanish = await (spanishWords ??= readSpanishWords())
  return [...new Set(texts)].filter((text) => {
    const ours = except.reduce((rest, typed) => rest.replaceAll(typed, ' '), text)
    const withoutAddresses = ours.replace(/\S*(@|:\/\/)\S+/g, ' ')
    return wordsIn(withoutAddresses).some((word) => spanish.has(word) || SPANISH_LETTERS.test(word))
  })
}
