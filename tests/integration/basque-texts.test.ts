import { convertLexicalToPlaintext } from '@payloadcms/richtext-lexical/plaintext'
import { describe, expect, test } from 'vitest'

import { startingCopy } from '@/domain/copy/copy'
import { dayOf } from '@/domain/days'
import { LANGUAGE_PACKS } from '@/domain/mail/languages'
import { langOf } from '@/domain/translation'
import { productPath } from '@/features/catalogue/paths'
import { findProduct } from '@/features/catalogue/queries/products'
import { searchProducts } from '@/features/catalogue/queries/search-products'
import { readFilter } from '@/features/catalogue/site/read-filter'
import { writeLetter } from '@/features/notifications/use-cases/notify-family'
import { readGlobalIn } from '@/features/translations/queries/own-texts'
import { findUntranslated } from '@/features/translations/queries/untranslated'
import { readLegalText } from '@/features/website/queries/legal-texts'
import { legalBody, writeLegalTexts } from '@/features/website/use-cases/write-legal-texts'

import { newClient, now, sentBag, stored } from '../support/records'
import { complaintsOf, payload, req } from '../support/shop'

const { es, eu } = startingCopy
const basqueWindow = { payload, today: dayOf(now), locale: 'eu' }
const update = (slug, data) => payload.updateGlobal({ slug, data })
const gapsIn = async (list) => (await findUntranslated(req)).find(({ title }) => title === list)?.gaps ?? []

describe('page copy', () => {
  const headline = async () => {
    const { home } = await readGlobalIn(req, 'pages', 'eu')
    return [home.title, langOf(home, 'title')]
  }

  test('starts all in Basque', async () => {
    const lists = (await findUntranslated(req)).map(({ title }) => title)
    expect(lists.filter((title) => title !== 'Códigos')).toEqual([])
    expect(await readGlobalIn(req, 'faqs', 'eu')).toMatchObject(eu.faqs)
  })

  test('is in Spanish, marked and listed, from when she changes it until she translates it', async () => {
    await update('pages', { home: { title: 'Mi titular' } })
    expect(await headline()).toEqual(['Mi titular', 'es'])
    expect(await gapsIn('Textos de la web')).toEqual([
      {
        place: 'Inicio › Titular',
        text: 'Mi titular',
        href: '/admin/globals/pages?campo=home.titleEu&pestana=Inicio',
      },
    ])

    await update('pages', { home: { titleEu: ' Nire izenburua ' } })
    expect(await headline()).toEqual(['Nire izenburua', undefined])
    expect(await gapsIn('Textos de la web')).toEqual([])

    await update('pages', { home: { title: es.home.title, titleEu: '' } })
    expect(await headline()).toEqual([eu.home.title, undefined])
  })

  test('leaves out in Basque a figure that she has blanked, and holds the Basque to its limit', async () => {
    await update('figures', { water: { value: '', valueEu: '300 L' } })
    expect((await readGlobalIn(req, 'figures', 'eu')).water.value).toBeNull()
    const complaints = await complaintsOf(update('pages', { home: { titleEu: 'a'.repeat(141) } }))
    expect(complaints).toEqual({ 'home.titleEu': expect.stringContaining('140') })
  })
})

test("a legal text's Basque is drafted, published and restored with its Spanish", async () => {
  await writeLegalTexts(req)
  const collection = 'legal-texts'
  const [first] = (
    await payload.findVersions({ collection, where: { 'version.slug': { equals: 'cookies' } } })
  ).docs
  const save = (data) =>
    payload.update({ collection, id: first.parent, draft: data._status === 'draft', data })
  const shown = async () => {
    const text = await readLegalText(payload, 'cookies', 'published', 'eu')
    return [text.title, langOf(text, 'body') ?? convertLexicalToPlaintext({ data: text.body })]
  }
  const unknown = { bodyEu: legalBody(payload, 'Idatzi: {posta}'), _status: 'published' }
  expect(await complaintsOf(save(unknown))).toEqual({ bodyEu: expect.stringContaining('{posta}') })

  await save({ titleEu: 'Cookieak', bodyEu: legalBody(payload, 'Euskaraz.'), _status: 'draft' })
  expect(await shown()).toEqual(['Política de cookies', 'es'])
  expect(await gapsIn('Textos legales')).toHaveLength(6)
  await save({ _status: 'published' })
  expect(await shown()).toEqual(['Cookieak', 'Euskaraz.'])
  expect(await gapsIn('Textos legales')).toHaveLength(4)
  await payload.restoreVersion({ collection, id: first.id })
  expect(await shown()).toEqual(['Política de cookies', 'es'])
})

test('with Basque on, our Basque does not stand in for a mail that she has rewritten', async () => {
  const client = await newClient({ language: 'eu' })
  const valuation = await stored(await sentBag(client))
  const subject = async () => (await writeLetter(req, 'credited', valuation, client)).subject
  await update('mail-texts', { es: { credited: { subject: 'Tu vale caduca en un año' } } })
  expect(await subject()).toBe(LANGUAGE_PACKS.eu.messages.credited.subject)

  await update('shop', { basque: true })
  expect(await subject()).toBe('Tu vale caduca en un año')
  expect(await gapsIn('Textos de los correos')).toMatchObject([{ text: 'Tu vale caduca en un año' }])
  await update('mail-texts', { eu: { credited: { subject: 'Zure balea urtebetean iraungiko da' } } })
  expect(await subject()).toBe('Zure balea urtebetean iraungiko da')
  expect(await gapsIn('Textos de los correos')).toEqual([])
})

describe('the catalogue', async () => {
  const code = { code: 'ZZ1', label: 'Saco de dormir', labelEu: 'Lo-zakua', costBp: 4000 }
  await payload.create({ collection: 'codes', data: code })
  const ids = {}
  const add = async (name, size, more = {}) => {
    const data = { name, size, condition: 'bueno', priceCents: 500, ...more }
    ids[name] = (await payload.create({ collection: 'products', data })).id
  }
  const search = (q, locale = 'eu') =>
    searchProducts({ ...basqueWindow, locale }, { ...readFilter({ q }), type: null })

  test("shows a product in its own Basque or its code's, at the same address, and lists the rest", async () => {
    await add('Saco de dormir', '0-3 meses', { kind: 'Saco de dormir' })
    await add('Pantalones rojos', '18-24 meses', { kind: 'Vaquero' })
    await add('Calcetines', '3-6 meses', { nameEu: 'Galtzerdi marradunak' })
    await add('Trenca', '24-36 meses', { nameEu: 'Beroki txanoduna', description: 'De paño.' })

    const bag = await findProduct(basqueWindow, ids['Saco de dormir'])
    expect(bag).toMatchObject({ name: 'Lo-zakua', kind: 'Lo-zakua' })
    expect(productPath(bag)).toBe(`/prenda/${bag.id}-saco-de-dormir`)
    const coat = await findProduct(basqueWindow, ids.Trenca)
    expect([langOf(coat, 'name'), langOf(coat, 'description')]).toEqual([undefined, 'es'])
    expect((await gapsIn('Productos')).map(({ text }) => text)).toEqual([
      'De paño.',
      'Pantalones rojos',
      'Vaquero',
    ])
  })

  test.each([
    ['galtzak', ['Pantalones rojos']],
    ['praka gorriak', ['Pantalones rojos']],
    ['pantalón', ['Pantalones rojos']],
    ['galtzerdiak', ['Galtzerdi marradunak']],
    ['marraduna', ['Galtzerdi marradunak']],
    ['berokiak', ['Beroki txanoduna']],
    ['zakuak', ['Lo-zakua']],
    ['jaioberrientzako arropa', ['Lo-zakua']],
    ['6 hilabete', ['Galtzerdi marradunak']],
    ['4tik 5 hilabetera arteko jantziak', ['Galtzerdi marradunak']],
    ['2 urte', ['Beroki txanoduna', 'Pantalones rojos']],
    ['2 urteko galtzak', ['Pantalones rojos']],
    ['neurria 86', ['Pantalones rojos']],
    ['86ko galtzak', ['Pantalones rojos']],
    ['soinekoa', []],
  ])('finds for «%s» %j', async (q, names) => {
    expect((await search(q)).products.map(({ name }) => name)).toEqual(names)
  })

  test('offers the nearest search in Basque, and guesses at no Basque on a Spanish page', async () => {
    expect((await search('berokki urdina')).nearest).toMatchObject({ text: 'beroki', count: 1 })
    expect((await search('galtzak', 'es')).total).toBe(0)
  })
})
