import { convertLexicalToPlaintext } from '@payloadcms/richtext-lexical/plaintext'
import { describe, expect, test } from 'vitest'

import { LEGAL_SLUGS } from '@/domain/legal'
import { langOf } from '@/domain/translation'
import { openArchive } from '@/features/backups/use-cases/archive/open-archive'
import { restoreBackup } from '@/features/backups/use-cases/restore-backup'
import { readGlobalIn } from '@/features/translations/queries/own-texts'
import { findUntranslated } from '@/features/translations/queries/untranslated'
import { readLegalText } from '@/features/website/queries/legal-texts'
import { legalBody, writeLegalTexts } from '@/features/website/use-cases/write-legal-texts'

import { apiAs } from '../support/api'
import { fixtures } from '../support/archives'
import { payload, req, rows } from '../support/shop'

// A shop of the last release whose owner rewrote every text, with what that release's REST answered.
const { file, answers } = fixtures().find(({ name }) => name.includes('edited_texts'))
const archive = await openArchive(file)
await restoreBackup(req, archive, new Date()).finally(archive.close)
await writeLegalTexts(req)

const api = await apiAs((await rows('select id from users'))[0])
async function rest(path, data = undefined, method = undefined) {
  const body = data && new Blob([JSON.stringify(data)], { type: 'application/json' })
  const response = await api(path, body, method)
  expect(response.status).toBe(200)
  return response.json()
}

const COPY = ['pages', 'faqs', 'figures', 'wanted']
const gapsOf = async () =>
  Object.fromEntries((await findUntranslated(req)).map(({ title, gaps }) => [title, gaps.length]))

test.each(Object.keys(answers))('REST answers %s as the release did', async (path) => {
  expect(await rest(path)).toMatchObject(answers[path])
})

test('Basque is off, and none of ours covers a text that she wrote', async () => {
  expect((await rest('/globals/shop')).basque).toBe(false)
  for (const slug of [...COPY, 'shop']) {
    expect(await readGlobalIn(req, slug, 'eu')).toMatchObject(answers[`/globals/${slug}`])
  }
  for (const slug of LEGAL_SLUGS) {
    const text = await readLegalText(payload, slug, 'published', 'eu')
    expect(convertLexicalToPlaintext({ data: text.body })).toContain('Redacción segunda')
    expect([langOf(text, 'title'), langOf(text, 'body')]).toEqual(['es', 'es'])
  }
})

test('every one of them is listed as untranslated', async () => {
  const rewritten = (slug) => JSON.stringify(answers[`/globals/${slug}`]).match(/\(mío,|"Casi /g).length
  expect(await gapsOf()).toEqual({
    'Datos de la tienda': 2,
    'Textos de la web': rewritten('pages'),
    'Preguntas frecuentes': rewritten('faqs') + 2,
    [payload.globals.config.find(({ slug }) => slug === 'figures').label]: rewritten('figures'),
    'Qué necesitamos ahora': rewritten('wanted'),
    'Textos legales': 6,
    'Textos de los correos': 1,
    Códigos: 1,
    Productos: 2,
  })
})

describe('a program that knows nothing of Basque', () => {
  const TEXTS =
    /^(title|text|lead|kicker|about|note|value|excellent|veryGood|good|reason|messagingHours|\w+(Title|Note))$/
  const mapped = (value, entriesOf) => {
    if (Array.isArray(value)) return value.map((each) => mapped(each, entriesOf))
    if (typeof value !== 'object' || value === null) return value
    return Object.fromEntries(
      Object.entries(value).flatMap(([name, each]) => entriesOf(name, mapped(each, entriesOf))),
    )
  }
  const translated = (doc) =>
    mapped(doc, (name, value) =>
      TEXTS.test(name) && typeof value === 'string'
        ? [
            [name, value],
            [`${name}Eu`, `eu ${value}`],
          ]
        : [[name, value]],
    )
  const without = (doc, ...names) =>
    mapped(doc, (name, value) => (names.includes(name) ? [] : [[name, value]]))

  test.each([...COPY, 'shop'])('keeps it when it writes %s back, with or without ids', async (slug) => {
    const path = `/globals/${slug}`
    const known = without(answers[path], 'updatedAt')
    await rest(path, translated(known))
    for (const written of [known, without(known, 'id')]) {
      await rest(path, written)
      expect(await rest(path)).toMatchObject(translated(without(known, 'id')))
    }
  })

  test("keeps each row's own when it reorders a list, and gives none to a new row", async () => {
    const [first, second] = without(answers['/globals/faqs'].buying, 'id')
    await rest('/globals/faqs', { buying: [{ title: '¿Nueva?', text: 'Sí.' }, second, first] })
    const { buying } = await rest('/globals/faqs')
    expect(buying.map(({ titleEu }) => titleEu)).toEqual([null, `eu ${second.title}`, `eu ${first.title}`])
  })

  test.each([
    ['/codes', { labelEu: 'Mutil-galtzak' }],
    ['/products', { nameEu: 'Peto laukiduna', descriptionEu: 'Ia erabili gabea.' }],
    ['/legal-texts', { titleEu: 'Lege-oharra', bodyEu: legalBody(payload, 'Euskaraz.') }],
  ])('keeps it in %s', async (path, basque) => {
    const [known] = answers[path].docs
    await rest(`${path}/${known.id}`, basque, 'PATCH')
    expect((await rest(`${path}/${known.id}`, known, 'PATCH')).doc).toMatchObject(basque)
  })
})
