import { convertLexicalToPlaintext } from '@payloadcms/richtext-lexical/plaintext'
import { describe, expect, test } from 'vitest'

import { fillBlanks } from '@/domain/legal'
import { readLegalText } from '@/features/website/queries/legal-texts'
import { unsetShopDetails } from '@/features/website/queries/unset-details'
import { legalBody, writeLegalTexts } from '@/features/website/use-cases/write-legal-texts'

import { complaintsOf, payload, req } from '../support/shop'

const updateShop = (data) => payload.updateGlobal({ slug: 'shop', data })

test.each(['pages', 'faqs', 'figures', 'wanted', 'shop'])(
  'the starting %s pass their own rules, unchanged',
  async (slug) => {
    const starting = await payload.findGlobal({ slug })
    expect(await payload.updateGlobal({ slug, data: structuredClone(starting) })).toMatchObject(starting)
  },
)

describe("the shop's details", () => {
  test('are listed until they are filled in', async () => {
    expect(await unsetShopDetails(req)).toContain('Instagram')
    const shop = await updateShop({
      instagram: 'https://www.instagram.com/mi.tienda/?hl=es',
      phone: '600 00 00 00',
    })
    expect(shop.instagram).toBe('mi.tienda')
    expect(await unsetShopDetails(req)).toEqual(['Dirección', 'WhatsApp', 'Email', 'Titular', 'NIF'])
    const rest = { address: 'Plaza de Prueba 2', whatsapp: '600 00 00 00', email: 'hola@example.com' }
    await updateShop({ ...rest, legalName: 'Prueba', taxId: 'A11111119', instagram: '' })
    expect(await unsetShopDetails(req)).toEqual([])
  })

  test('keep a day closed once its hours are blanked', async () => {
    await updateShop({ hours: { saturday: '' } })
    expect((await payload.findGlobal({ slug: 'shop' })).hours).toMatchObject({
      friday: '9:00-11:50 y 17:00-20:00',
      saturday: null,
    })
  })

  test('refuse hours and closures that make no sense', async () => {
    const nonsense = { hours: { monday: '20-9' }, closures: [{ from: '10/08/2027', to: '01/08/2027' }] }
    expect(await complaintsOf(updateShop(nonsense))).toEqual({
      'hours.monday': 'Escribe los tramos en orden, como 9:00-11:50 y 17:00-20:00, o «Cerrado»',
      'closures.0.to': 'El último día no puede ser anterior al primero',
    })
  })
})

describe('a legal text', async () => {
  await Promise.all([writeLegalTexts(req), writeLegalTexts(req)])
  const collection = 'legal-texts'
  const { id } = (await payload.find({ collection, where: { slug: { equals: 'cookies' } } })).docs[0]
  const save = (title, draft) =>
    payload.update({ collection, id, draft, data: { title, _status: draft ? 'draft' : 'published' } })
  const titles = () =>
    Promise.all(
      ['published', 'newest'].map(async (which) => (await readLegalText(payload, 'cookies', which)).title),
    )

  test('is filled in with what the shop has set, and leaves out the lines that it has not', async () => {
    const { body } = await readLegalText(payload, 'aviso-legal', 'published')
    const root = fillBlanks(body.root, { nombre: 'Tienda $& {nif}', nif: 'B00000000', web: 'example.com' })
    const text = convertLexicalToPlaintext({ data: { root } })
    expect(text).toContain('Nombre comercial: Tienda $& {nif}')
    expect(text).toContain('NIF: B00000000')
    expect(text).not.toMatch(/Titular:|Domicilio:/)
  })

  test('changes on the site only by being published', async () => {
    await save('Borrador', true)
    expect(await titles()).toEqual(['Política de cookies', 'Borrador'])
    const [draft] = (await payload.findVersions({ collection, sort: '-id', limit: 1 })).docs
    await save('Publicada', false)
    expect(await titles()).toEqual(['Publicada', 'Publicada'])

    await payload.restoreVersion({ collection, id: draft.id })
    await writeLegalTexts(req)
    expect(await titles()).toEqual(['Publicada', 'Borrador'])
    expect((await payload.count({ collection })).totalDocs).toBe(3)
  })

  test('cannot be unpublished, or ask for a detail that does not exist', async () => {
    const unpublishing = payload.update({
      collection,
      id,
      data: { _status: 'draft' },
      unpublishAllLocales: true,
    })
    await expect(unpublishing).rejects.toThrow('no se pueden retirar')
    const data = { body: legalBody(payload, 'Escribe a {correo}.'), _status: 'published' }
    expect((await complaintsOf(payload.update({ collection, id, data }))).body).toContain(
      'No existe el dato {correo}',
    )
  })
})
