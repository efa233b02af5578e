// Through the endpoints that the phone calls, signed in as the assistant.
import { randomUUID } from 'node:crypto'

import { handleEndpoints } from 'payload'
import { beforeEach, expect, test } from 'vitest'

import { addDays, dayOf } from '@/domain/days'
import { tabFilters } from '@/features/catalogue/staff/tabs'
import { holdGarment } from '@/features/garments/use-cases/hold-garment'
import { describeGarment } from '@/features/garments/use-cases/describe-garment'
import { listGarment } from '@/features/garments/use-cases/list-garment'
import { makeGarments, makeLooseGarments } from '@/features/garments/use-cases/make-garments'
import { retireGarment, sellGarment } from '@/features/garments/use-cases/sell-garment'
import { nextMonday } from '@/features/listing/drafts'
import { usedBrands } from '@/features/listing/queries/used-brands'
import { sweepPhotos } from '@/features/photos/use-cases/sweep-photos'
import { readChores } from '@/features/today/queries/read-chores'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'

import { tokenOf } from '../support/api'
import { HEIC_HEADER, smallPhoto } from '../support/photos'
import { daysLater, line, newClient, newStaff, now, owedBag, sentBag, staff } from '../support/records'
import { config, payload, req, rows } from '../support/shop'

const today = dayOf(now)
const PHOTO = await smallPhoto()
const DETAILS = { size: '3-6 meses', condition: 'bueno' }
const headers = { authorization: `JWT ${await tokenOf((await newStaff()).user)}` }

async function call(method, path, data = undefined) {
  const body = Buffer.isBuffer(data) ? data : JSON.stringify(data)
  const request = new Request(`${payload.config.serverURL}/api/listing${path}`, { method, headers, body })
  return (await handleEndpoints({ config, request })).json()
}

const add = (draft, details = {}) => call('POST', '/add', { ...draft, ...DETAILS, ...details })
const upload = ({ uid }, photo = PHOTO) => call('PUT', `/photos/${uid}`, photo)
const publish = async (drafts, on = undefined) => (await call('POST', '/publish', { drafts, on })).value
const waiting = async () => (await call('GET', '/drafts')).value.drafts
const shotOf = (id) => ({ id, uid: randomUUID() })
const countPhotos = async () => (await rows('select from photos')).length
const chore = async (name) => (await readChores(staff.req)).find(({ title }) => title === name)

function loose(quantity, fields = {}) {
  return makeLooseGarments(staff, { uid: randomUUID(), code: 'PA1', priceCents: 950, quantity, ...fields })
}

async function photograph(id, details = {}) {
  const draft = shotOf(id)
  expect(await add(draft, details)).toMatchObject({ ok: true })
  expect(await upload(draft)).toMatchObject({ ok: true })
  return draft
}

async function productOf(id) {
  return (await payload.find({ collection: 'products', where: { garment: { equals: id } } })).docs[0]
}

beforeEach(() => rows('delete from listing_drafts'))

test('the day of new arrivals is the Monday after today', () => {
  const days = ['2026-12-27', '2026-12-28', '2026-12-29']
  expect(days.map(nextMonday)).toEqual(['2026-12-28', '2027-01-04', '2027-01-04'])
})

test('every request can be repeated, also at once and after publishing, and makes one photo and one product', async () => {
  const [id] = await loose(1)
  const [draft, before, monday] = [shotOf(id), await countPhotos(), nextMonday(today)]
  await Promise.all([add(draft, { brand: 'Zara' }), add(draft, { brand: 'Zara' })])
  await Promise.all([upload(draft), upload(draft)])
  await add(draft)
  expect(await waiting()).toMatchObject([{ uid: draft.uid, photo: expect.stringMatching(/^\/fotos\//) }])
  expect((await waiting())[0].garment).not.toHaveProperty('costCents')
  expect(await productOf(id)).toBeUndefined()
  expect(await chore('Prendas por publicar')).toMatchObject({ count: 1 })

  const done = { published: [monday], leftOut: [] }
  expect(await Promise.all([publish([draft], monday), publish([draft], monday)])).toEqual([done, done])
  expect(await publish([draft]), 'says what was stored').toEqual(done)
  expect(await upload(draft)).toMatchObject({ ok: true })
  expect(await productOf(id)).toMatchObject({
    ...DETAILS,
    name: 'Pantalón',
    brand: 'Zara',
    priceCents: 950,
    active: true,
    publishOn: monday,
    photos: [expect.any(Number)],
  })
  expect([await countPhotos(), await waiting()]).toEqual([before + 1, []])
  expect(await chore('Prendas por publicar')).toBeUndefined()
})

test('publishing says what it leaves out and why, and those can go later', async () => {
  const [good, held, slow, sold, retaken, dropped] = await loose(6)
  const bag = await sentBag(await newClient())
  const [{ id: unaccepted }] = await makeGarments(staff, { valuationId: bag })
  const drafts = {}
  for (const id of [good, held, sold, retaken, dropped, unaccepted]) drafts[id] = await photograph(id)
  await add((drafts[slow] = shotOf(slow)))
  await holdGarment(staff, { id: held, name: 'Ane' })
  await sellGarment(staff, { id: sold })
  await photograph(retaken)
  await call('POST', '/drop', drafts[dropped])

  expect(await publish(Object.values(drafts), addDays(today, -1))).toEqual({
    published: [today, today],
    leftOut: [
      /La foto de G\d+ \(Pantalón\) todavía no se ha subido/,
      /ya se vendió/,
      /Alguien ha repetido la foto/,
      /Alguien ha quitado/,
      /su oferta no está aceptada/,
    ].map((reason) => expect.stringMatching(reason)),
  })
  for (const id of [slow, sold, retaken, dropped, unaccepted]) expect(await productOf(id)).toBeUndefined()
  expect(await productOf(held)).toMatchObject({ active: true, held: true })

  await upload(drafts[slow])
  await answerOffer(staff, { id: bag, answer: 'accept', version: 1, channel: 'mostrador' })
  expect(await publish([drafts[slow], drafts[unaccepted]])).toEqual({
    published: [today, today],
    leftOut: [],
  })
})

test('a retake outlives the late upload and the late drop of the photo before it, and the sweep', async () => {
  const [id] = await loose(1)
  const [first, second] = [shotOf(id), shotOf(id)]
  await add(first)
  await add(second)
  await upload(first)
  await call('POST', '/drop', first)
  expect(await waiting()).toMatchObject([{ uid: second.uid, photo: null }])

  await upload(second)
  await sweepPhotos(req, daysLater(staff, 30).now)
  expect(await publish([second])).toEqual({ published: [today], leftOut: [] })
})

test('a size that someone gave it meanwhile stays, and the photo is kept', async () => {
  const [id] = await loose(1)
  await describeGarment(staff, { id, size: '9-12 meses' })
  const { value } = await add(shotOf(id), { seen: { size: null, condition: null } })
  expect(value).toContain('se queda con «9-12 meses»')
  expect(await waiting()).toMatchObject([{ garment: { size: '9-12 meses', condition: 'bueno' } }])
})

test('a garment that has a product gets a new cover, and one that is on the web does not wait for Monday', async () => {
  const [shown, inactive] = await loose(2, DETAILS)
  await publish([await photograph(shown)])
  const { photos } = await productOf(shown)
  await listGarment(staff, inactive, { name: 'Pantalón de pana' })

  const monday = nextMonday(today)
  const drafts = [await photograph(shown), await photograph(inactive)]
  expect((await publish(drafts, monday)).published).toEqual([today, monday])
  expect((await productOf(shown)).photos).toEqual([expect.any(Number), ...photos])
  expect(await productOf(inactive)).toMatchObject({ name: 'Pantalón de pana', active: true })
})

test('bad input is refused by name, and a refused photo can be taken again', async () => {
  const [id, sold] = await loose(2)
  await sellGarment(staff, { id: sold })
  const draft = shotOf(id)
  expect((await add(shotOf(sold))).message).toContain('ya se vendió')
  expect((await add(shotOf(9_999_999))).message).toBe('No hay ninguna prenda G9999999')
  expect((await add(draft, { size: '86' })).message).toBe('La talla es obligatoria')
  expect(await waiting()).toEqual([])

  await call('POST', '/add', draft)
  expect(await upload(draft, HEIC_HEADER)).toMatchObject({
    code: 'bad_photo',
    message: expect.stringContaining('HEIC'),
  })
  expect((await upload(draft, PHOTO.subarray(0, 40))).message).toContain('dañada')
  expect((await upload(draft, Buffer.alloc(0))).message).toContain('no es una foto')
  await upload(draft)
  expect((await publish([draft])).leftOut).toEqual([expect.stringContaining('le falta la talla o el estado')])
  const tooMany = { drafts: Array(201).fill(draft) }
  expect((await call('POST', '/publish', tooMany)).message).toContain('200 prendas de una vez')
})

test('looking in a bag makes no garments, and picking a line makes only its own', async () => {
  const lines = [line({ quantity: 2 }), line({ code: 'BB2' })]
  const id = await owedBag(await newClient({ name: 'Maite' }), { lines })
  const look = async () => (await call('GET', `/bags/${id}`)).value
  expect(await look()).toMatchObject({
    name: expect.stringMatching(/^#\d+ · Maite$/),
    garments: [],
    lines: [{}, {}],
  })
  await call('PUT', `/bags/${id}/lines/${lines[0].uid}`)
  expect(await look()).toMatchObject({
    garments: [{ kind: 'Pantalón' }, { kind: 'Pantalón' }],
    lines: [{ label: 'Body' }],
  })
})

test('brands come commonest first, each in its usual spelling', async () => {
  await loose(9, { brand: 'Gocco' })
  await loose(1, { brand: 'gocco' })
  await loose(7, { brand: 'Mayoral' })
  const brands = await usedBrands(req)
  expect(brands.slice(0, 2)).toEqual(['Gocco', 'Mayoral'])
  expect(brands).not.toContain('gocco')
})

test('«Hoy» names the holds that end today, and no others', async () => {
  const [ending, later] = await loose(2)
  await holdGarment(staff, { id: ending, name: 'Uxue', until: today })
  await holdGarment(staff, { id: later, name: 'Nerea', until: addDays(today, 1) })
  expect(await chore('Reservas que acaban hoy')).toMatchObject({
    count: 1,
    chores: [{ name: 'Uxue', step: { path: `/admin/prendas/${ending}` } }],
  })
})

test("each of the product list's tabs finds its own, and a retired garment is in none", async () => {
  const kinds = {
    shown: { active: true },
    inactive: {},
    scheduled: { active: true, publishOn: addDays(today, 1) },
    sold: { active: true },
    retired: { active: true },
  }
  const ids = await loose(5, DETAILS)
  for (const [nth, [name, given]] of Object.entries(kinds).entries())
    await listGarment(staff, ids[nth], { name, ...given })
  await sellGarment(staff, { id: ids[3] })
  await retireGarment(staff, { id: ids[4], reason: 'donada' })

  const found = {}
  for (const [tab, filter] of Object.entries(tabFilters(today))) {
    const where = { and: [filter, { garment: { in: ids } }] }
    const { docs } = await payload.find({ collection: 'products', where, sort: 'id' })
    found[tab] = docs.map(({ name }) => name)
  }
  expect(found).toEqual({
    all: Object.keys(kinds),
    onSale: ['shown'],
    unpublished: ['inactive', 'scheduled'],
    sold: ['sold'],
  })
})
