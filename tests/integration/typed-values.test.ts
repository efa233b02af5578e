import { describe, expect, test } from 'vitest'

import { addDays, dayOf, formatDay } from '@/domain/days'
import { withWholeLinks } from '@/domain/legal'
import { wholeAddress } from '@/domain/link'
import { moveListToOutlet } from '@/features/catalogue/use-cases/move-to-outlet'
import { deleteValuation } from '@/features/valuations/use-cases/delete-valuation'
import { editHeader } from '@/features/valuations/use-cases/edit-header'
import { unsetShopDetails } from '@/features/website/queries/unset-details'
import { legalBody, writeLegalTexts } from '@/features/website/use-cases/write-legal-texts'
import { takeClientCodes } from '@/shop/counters'

import { run } from '../support/imports'
import { clientForm, newClient, now, openBag, staff, stored } from '../support/records'
import { complaintsOf, payload, req, requestOf, rows } from '../support/shop'

const today = dayOf(now)

/** As the generated admin and the REST API write. */
const asStaff = async () => ({ overrideAccess: false, req: await requestOf(staff.req.user) })
const create = async (collection, data) => payload.create({ collection, data, ...(await asStaff()) })
const update = async (collection, id, data) => payload.update({ collection, id, data, ...(await asStaff()) })
const updateShop = async (data) => payload.updateGlobal({ slug: 'shop', data, ...(await asStaff()) })
const productForm = (fields) => ({
  name: 'Body',
  size: '3-6 meses',
  condition: 'bueno',
  priceCents: 1000,
  ...fields,
})

describe('a mistyped year', () => {
  const MISTYPED = expect.stringContaining('Revisa el año')

  test('is refused in every form that keeps a day', async () => {
    const days = { birthday: '01/01/1901', joinedOn: '01/01/1926' }
    expect(await complaintsOf(create('clients', clientForm(days)))).toEqual({
      birthday: MISTYPED,
      joinedOn: MISTYPED,
    })
    for (const publishOn of ['01/01/1926', '01/01/2206'])
      expect(await complaintsOf(create('products', productForm({ publishOn })))).toEqual({
        publishOn: MISTYPED,
      })
    expect(await complaintsOf(updateShop({ closures: [{ from: '01/01/1926', to: '01/01/2206' }] }))).toEqual({
      'closures.0.from': MISTYPED,
      'closures.0.to': MISTYPED,
    })
  })

  test('is not held against old history, which is imported and edited until its day is changed', async () => {
    await run('clients', 'Código;Nombre;Cumpleaños;Fecha de alta\n900;Antigua;01/01/1900;01/01/1990')
    await run('valuations', 'Número;Fecha;Cliente;Estado\n900;01/03/2012;C-000900;pendiente')
    const [{ id, client }] = await rows('select id, client_id as client from valuations where number = 900')

    await editHeader(staff, { id, client, date: '2012-03-01', receivedCount: 7 })
    await expect(editHeader(staff, { id, client, date: '2012-03-02', receivedCount: 7 })).rejects.toThrow(
      'Revisa el año',
    )
    expect(await stored(id)).toMatchObject({ date: '2012-03-01', receivedCount: 7 })
    expect(await update('clients', client, { name: 'Otra', birthday: '01/01/1900' })).toMatchObject({
      birthday: '1900-01-01',
      joinedOn: '1990-01-01',
    })

    await updateShop({ closures: [{ from: today, to: today }] })
    await rows(`update shop_closures set "from" = '2012-08-01', "to" = '2012-08-20'`)
    const { closures } = await payload.findGlobal({ slug: 'shop' })
    expect((await updateShop({ name: 'Otra', closures })).closures).toEqual(closures)
  })
})

describe('the number of a deleted record', () => {
  test('is refused as the next valuation, and skipped on the way up', async () => {
    const client = await newClient()
    const take = async () => (await stored(await openBag(client))).number
    await update('counters', 'valuations', { next: 151 })
    await deleteValuation(staff, { id: await openBag(client) })
    expect((await complaintsOf(update('counters', 'valuations', { next: 151 }))).next).toContain('eliminado')
    await update('counters', 'valuations', { next: 150 })
    expect([await take(), await take()]).toEqual([150, 152])
  })

  test("is not given again as a client's code", async () => {
    await update('counters', 'clients', { next: 71 })
    await payload.delete({ collection: 'clients', id: (await newClient()).id })
    expect((await complaintsOf(update('counters', 'clients', { next: 71 }))).next).toContain('eliminado')
    await update('counters', 'clients', { next: 70 })
    expect(await takeClientCodes(req, 2)).toEqual(['C-000070', 'C-000072'])
  })
})

describe("the shop's details", () => {
  test.each([
    { whatsapp: '+34 600 00 00 000' },
    { phone: '94 400 00 000' },
    { taxId: '12345678A' },
    { instagram: 'instagram.com/reel/C1a2b3/' },
    { instagram: 'https://www.instagram.com/stories/tienda/1/' },
    { instagram: 'www.instagram.com' },
  ])('refuse %j', async (data) => {
    expect(Object.keys(await complaintsOf(updateShop(data)))).toEqual(Object.keys(data))
  })

  test('take a foreign number, and ask again for a stored one that cannot be dialled', async () => {
    await updateShop({ whatsapp: '+33 6 12 34 56 78' })
    expect(await unsetShopDetails(req)).not.toContain('WhatsApp')
    await rows("update shop set whatsapp = '600 00 00 000'")
    expect(await unsetShopDetails(req)).toContain('WhatsApp')
  })

  test('are saved around a wrong NIF or phone that an older release stored, and ask again for the NIF', async () => {
    const wrong = { taxId: '12345678A', phone: '94 400 00 000' }
    await rows('update shop set tax_id = $1, phone = $2', Object.values(wrong))
    expect(await updateShop({ name: 'Txiki' })).toMatchObject({ name: 'Txiki', ...wrong })
    expect(await updateShop({ name: 'Txikia', ...wrong })).toMatchObject({ name: 'Txikia', ...wrong })
    expect(await unsetShopDetails(req)).toContain('NIF')

    expect(Object.keys(await complaintsOf(updateShop({ taxId: '12345678B' })))).toEqual(['taxId'])
    await updateShop({ taxId: '12345678Z' })
    expect(await unsetShopDetails(req)).not.toContain('NIF')
  })
})

test('a title that only a draft could hold is refused when it is published', async () => {
  await writeLegalTexts(req)
  const [{ id }] = await rows('select id from legal_texts')
  const save = async (data, draft) =>
    payload.update({ collection: 'legal-texts', id, data, draft, ...(await asStaff()) })
  await save({ title: 'x'.repeat(81), _status: 'draft' }, true)
  expect(Object.keys(await complaintsOf(save({ _status: 'published' }, false)))).toEqual(['title'])
  await save({ title: 'Aviso', _status: 'published' }, false)
})

test('a line break becomes a space in a name, and stays in a description', async () => {
  const text = 'Body\u2028de \r\n\trayas'
  expect(await create('products', productForm({ name: text, description: text }))).toMatchObject({
    name: 'Body de rayas',
    description: text,
  })
})

test.each([
  ['www.example.org', 'https://www.example.org'],
  ['example.org%2Fayuda%3Fa%3D1', 'https://example.org/ayuda?a=1'],
  ['hola@example.org', 'mailto:hola@example.org'],
  ['http://example.org/a%2Fb', 'http://example.org/a%2Fb'],
  ['/contacto', '/contacto'],
  ['tel:600000000', 'tel:600000000'],
])('a link stored as %s leads to %s', (url, whole) => {
  const root = withWholeLinks({ type: 'root', children: [{ type: 'link', fields: { url } }] })
  expect(root.children[0].fields.url).toBe(whole)
})

test.each(['contacto', 'https://', 'https://https://example.org', 'javascript:alert(1)'])(
  '%s is no link',
  (typed) => {
    expect(wholeAddress(typed)).toBeNull()
  },
)

test('a legal text is not published with a link that leads nowhere', async () => {
  await writeLegalTexts(req)
  const publish = (url) => {
    const body = legalBody(payload, 'Escríbenos.')
    const [paragraph] = body.root.children
    paragraph.children = [
      { id: 'link', type: 'link', fields: { linkType: 'custom', url }, children: paragraph.children },
    ]
    return update('legal-texts', 1, { body, _status: 'published' })
  }
  expect((await complaintsOf(publish('contacto'))).body).toContain('El enlace «contacto» no lleva')
  const { body } = await publish('example.org/ayuda')
  expect(body.root.children[0].children[0].fields.url).toBe('https://example.org/ayuda')
})

describe('a list', () => {
  const found = async (where) =>
    (await payload.find({ collection: 'products', where: { and: [where, { name: { equals: 'Peto' } }] } }))
      .totalDocs

  test('is filtered by a day, a part of one, or the day in Madrid on which a row was made', async () => {
    const { id, publishOn } = await create(
      'products',
      productForm({ name: 'Peto', publishOn: addDays(today, 40) }),
    )
    const typed = formatDay(publishOn)
    for (const condition of [
      { equals: typed },
      { equals: publishOn },
      { in: [typed] },
      { contains: typed.slice(3) },
    ])
      expect(await found({ publishOn: condition }), JSON.stringify(condition)).toBe(1)
    expect(await found({ publishOn: { not_equals: typed } })).toBe(0)

    await rows("update products set created_at = '2026-07-01T22:30:00Z' where id = $1", [id])
    const madeOn = (day) => found({ createdAt: { equals: `${day}T12:00:00.000Z` } })
    expect([await madeOn('2026-07-01'), await madeOn('2026-07-02')]).toEqual([0, 1])
  })

  test('does not move to the outlet once it holds more than staff saw', async () => {
    for (const size of ['3-6 meses', '3-6 meses', '0-3 meses'])
      await create('products', productForm({ name: 'Buzo', size }))
    const list = { search: 'BUZO', where: { size: { equals: '3-6 meses' } }, percent: 30 }
    await expect(moveListToOutlet(staff.req, { ...list, count: 1 })).rejects.toThrow('La lista ha cambiado')
    expect(await moveListToOutlet(staff.req, { ...list, count: 2 })).toBe(2)
    expect(await rows("select size from products where type = 'outlet'")).toEqual(
      Array(2).fill({ size: '3-6 meses' }),
    )
  })
})
