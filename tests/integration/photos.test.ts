import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'

import { handleEndpoints } from 'payload'
import sharp from 'sharp'
import { expect, test } from 'vitest'

import { MAX_PHOTO_BYTES } from '@/domain/photos'
import { makeAdmin } from '@/features/accounts/use-cases/make-admin'
import { sweepPhotos } from '@/features/photos/use-cases/sweep-photos'
import { inTransaction } from '@/platform/database/transaction'
import { dataPath } from '@/platform/settings/environment'
import { servePhoto } from '@/platform/storage/photos'

import { HEIC_HEADER, inspectPhoto, sidewaysPhotoWithGps, smallPhoto, SVG } from '../support/photos'
import { config, payload, req, rows } from '../support/shop'

const storedFiles = () => readdirSync(dataPath('photos'))
const padded = async (size) => Buffer.concat([await smallPhoto()], size)

function upload(data, name = 'foto.jpg') {
  return payload.create({
    collection: 'photos',
    data: {},
    file: { data, name, size: data.length, mimetype: 'image/jpeg' },
  })
}

test('every stored copy of a rotated, GPS-tagged photo is upright, resized and untagged', async () => {
  const original = await sidewaysPhotoWithGps()
  const GPS_DIRECTORY_TAG = Buffer.from([0x25, 0x88])
  expect((await sharp(original).metadata()).exif.includes(GPS_DIRECTORY_TAG)).toBe(true)
  expect(await inspectPhoto(original)).toEqual({ width: 2400, upright: false, tagged: true })

  await upload(original, 'pantalón niño 50%.jpg')
  const copies = await Promise.all(
    storedFiles().map((name) => inspectPhoto(readFileSync(path.join(dataPath('photos'), name)))),
  )
  expect(new Set(copies.map(({ width }) => width))).toEqual(new Set([360, 720, 1200]))
  for (const copy of copies) expect(copy).toMatchObject({ upright: true, tagged: false })
})

test.each([
  ['png', '../../fuera.html'],
  ['webp', 'sin extensión'],
])('a %s is taken under the name %j, and served', async (format, name) => {
  const { filename } = await upload(await smallPhoto(format), name)
  const response = await servePhoto(filename)
  expect(response.headers.get('content-type')).toBe('image/jpeg')
  expect(await sharp(await response.arrayBuffer()).metadata()).toMatchObject({ format: 'jpeg', width: 80 })
})

test('a photo of exactly 20 MB is taken', async () => {
  expect(await upload(await padded(MAX_PHOTO_BYTES))).toMatchObject({ width: 80 })
})

test.each([
  ['an SVG', () => SVG, 'no es una foto JPEG, PNG o WebP'],
  ['a GIF', () => smallPhoto('gif'), 'no es una foto JPEG, PNG o WebP'],
  ['a HEIC', () => HEIC_HEADER, 'Más compatible'],
  ['half a JPEG', async () => (await sidewaysPhotoWithGps()).subarray(0, 9000), 'dañada'],
  ['a byte too many', () => padded(MAX_PHOTO_BYTES + 1), 'más de 20 MB'],
])('%s is refused whatever it is called, and nothing is stored', async (_, make, advice) => {
  const before = storedFiles()
  await expect(upload(await make())).rejects.toThrow(advice)
  expect(storedFiles()).toEqual(before)
})

test.each(['../secret', `${'0'.repeat(24)}.jpg`])('%j is not served', async (name) => {
  expect((await servePhoto(name)).status).toBe(404)
})

test('a photo that nothing shows is deleted after a week, with its files', async () => {
  const [ofProduct, ofHero, stray] = [
    await upload(await smallPhoto()),
    await upload(await smallPhoto()),
    await upload(await smallPhoto()),
  ]
  const product = {
    name: 'Body',
    size: '3-6 meses',
    condition: 'bueno',
    priceCents: 500,
    photos: [ofProduct.id],
  }
  await payload.create({ collection: 'products', data: product })
  await payload.updateGlobal({ slug: 'pages', data: { sell: { photo: ofHero.id } } })

  await sweepPhotos(req, new Date())
  const undone = inTransaction(req, async (inner) => {
    await payload.delete({ collection: 'photos', id: stray.id, req: inner })
    throw new Error('undone')
  })
  await expect(undone).rejects.toThrow('undone')
  expect(storedFiles()).toContain(stray.filename)
  // Two at once, as when two products are deleted together.
  await Promise.all([1, 2].map(() => sweepPhotos(req, new Date(Date.now() + 8 * 86_400_000))))
  expect(new Set(storedFiles().map((name) => name.slice(0, 24)))).toEqual(
    new Set([ofProduct, ofHero].map(({ filename }) => filename.slice(0, 24))),
  )
})

test('a photo comes only from a file: an address or a name sent with it is dropped', async () => {
  const data = { url: '/fotos/otra.jpg', thumbnailURL: '/fotos/otra.jpg', filename: 'otra.jpg' }
  await expect(payload.create({ collection: 'photos', data })).rejects.toMatchObject({ name: 'MissingFile' })

  const bytes = await smallPhoto()
  const file = { data: bytes, name: 'foto.jpg', size: bytes.length, mimetype: 'image/jpeg' }
  const { id } = await payload.create({ collection: 'photos', data, file })
  expect(JSON.stringify(await rows('select * from photos where id = $1', [id]))).not.toContain('otra')
})

test('a stored photo can be read by its id', async () => {
  const { id, filename } = await upload(await smallPhoto())
  expect(await payload.findByID({ collection: 'photos', id })).toMatchObject({ filename })
})

test('a file that comes with no data at all is cleaned like any other', async () => {
  const data = await smallPhoto('png')
  const file = { data, name: 'foto.png', size: data.length, mimetype: 'image/png' }
  const { filename } = await payload.create({ collection: 'photos', data: undefined, file })
  expect(filename).toMatch(/^[0-9a-f]{24}\.jpg$/)
})

test("Payload's own address for a file gives it to staff, and to nobody else", async () => {
  const { url, filename } = await upload(await smallPhoto())
  const account = { email: 'tienda@example.com', password: 'una-clave-de-prueba' }
  await makeAdmin(req, account, new Date())
  const { token } = await payload.login({ collection: 'users', data: account })
  const ask = (headers) => handleEndpoints({ config, request: new Request(url, { headers }) })

  expect((await ask({})).ok).toBe(false)
  const bytes = await (await ask({ authorization: `JWT ${token}` })).arrayBuffer()
  expect(Buffer.from(bytes)).toEqual(readFileSync(path.join(dataPath('photos'), filename)))
})
