import { readdirSync, readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'

import { expect } from '@playwright/test'

const SPANISH_LETTERS = /[áéíóú¿¡]/

const wordsIn = (text) => text.toLowerCase().match(/[\p{L}¿¡]{2,}/gu) ?? []

/** A sentence with values in it is a function, whose source holds its words. */
function wordsOfTexts(texts) {
  if (typeof texts !== 'object' || texts === null) return wordsIn(String(texts))
  return Object.values(texts).flatMap(wordsOfTexts)
}

async function readDictionaries() {
  const files = readdirSync('src', { recursive: true })
    .map((file) => `src/${file}`)
    .filter((file) => file.endsWith('.ts') && readFileSync(file, 'utf8').includes('= { es, eu }'))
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

/** In the browser: all that can be read or heard, on screen now or not, but for what is marked as Spanish. */
function readablesOf(html) {
  const ATTRIBUTES = ['aria-label', 'aria-description', 'placeholder', 'alt', 'title', 'label']
  return [...html.querySelectorAll(':not(script, style, noscript)')]
    .filter((element) => element.closest('[lang]').lang !== 'es')
    .flatMap((element) => [
      ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map(({ data }) => data),
      ...ATTRIBUTES.map((name) => element.getAttribute(name) ?? ''),
    ])
}

/** The texts of a page that have Spanish in them. `except` is what people typed, such as a name or an address. */
export async function spanishOn(page, { except = [] } = {}) {
  const spanish = await (spanishWords ??= readSpanishWords())
  const readables = await page.locator('html').evaluate(readablesOf)
  return [...new Set(readables)].filter((text) => {
    const ours = except.reduce((rest, typed) => rest.replaceAll(typed, ' '), text)
    const withoutAddresses = ours.replace(/\S*(@|:\/\/)\S+/g, ' ')
    return wordsIn(withoutAddresses).some((word) => spanish.has(word) || SPANISH_LETTERS.test(word))
  })
}

export async function expectNoSpanish(page, options = {}) {
  await expect(page.locator('html')).toHaveAttribute('lang', 'eu')
  expect.soft(await spanishOn(page, options), `Spanish on ${page.url()}`).toEqual([])
}
