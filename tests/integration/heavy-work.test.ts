// What keeps heavy work from taking the memory or the connections of the counter. Its timing is in the benchmark.
import sharp from 'sharp'
import { expect, onTestFinished, test, vi } from 'vitest'

import { sizeFault } from '@/domain/photos'
import { makeAdmin } from '@/features/accounts/use-cases/make-admin'
import { signIn } from '@/features/accounts/use-cases/sessions'

import { apiAs } from '../support/api'
import { smallPhoto } from '../support/photos'
import { payload, req } from '../support/shop'

const OWNER = { email: 'duena@example.com', password: 'una-clave-de-prueba' }
await makeAdmin(req, OWNER, new Date())
const api = await apiAs((await signIn(req, OWNER)).user)

/** The most transactions that are open together while `works` run. */
async function mostTransactions(works) {
  const { db } = payload
  const begin = db.beginTransaction
  let most = 0
  const spy = vi.spyOn(db, 'beginTransaction').mockImplementation(async () => {
    const id = await begin()
    most = Math.max(most, Object.keys(db.sessions).length)
    return id
  })
  onTestFinished(() => spy.mockRestore())
  return { results: await Promise.all(works.map((work) => work())), most }
}

function upload(photo) {
  const form = new FormData()
  form.set('file', new Blob([photo], { type: 'image/jpeg' }), 'foto.jpg')
  return api('/photos', form)
}

/** A small JPEG whose header claims another size, which is all that is read before it is refused. */
async function claiming(width, height, options) {
  const jpeg = await sharp(await smallPhoto())
    .jpeg(options)
    .toBuffer()
  const frame = jpeg.indexOf(Buffer.from([0xff, options.progressive ? 0xc2 : 0xc0]))
  jpeg.writeUInt16BE(height, frame + 5)
  jpeg.writeUInt16BE(width, frame + 7)
  return jpeg
}

test('photos that arrive together are stored one by one, and a bad one stops no other', async () => {
  const photos = [Buffer.from('no es una foto'), ...Array(5).fill(await smallPhoto())]
  const { results, most } = await mostTransactions(photos.map((photo) => () => upload(photo)))
  expect(results.map(({ status }) => status)).toEqual([400, 201, 201, 201, 201, 201])
  expect(await results[1].json()).toMatchObject({
    doc: { width: 80 },
    message: expect.stringContaining('Foto'),
  })
  expect(most).toBe(1)
})

test.each([
  [12_000, 9000, { progressive: true }, 'JPEG progresivo de más de 66 megapíxeles'],
  [8000, 6000, { progressive: true, chromaSubsampling: '4:4:4' }, 'JPEG progresivo de más de 33 megapíxeles'],
  [16_320, 12_240, {}, 'más de 110 megapíxeles'],
  [60_000, 1000, {}, '32.000 píxeles de lado'],
])('a JPEG of %i × %i, %j, is refused with its cause', async (width, height, options, cause) => {
  const response = await upload(await claiming(width, height, options))
  expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(cause)])
})

test.each([
  ['jpeg', {}, 12_000, 9000, undefined],
  ['jpeg', {}, 16_382, 3628, undefined],
  ['jpeg', { progressive: true }, 9248, 6936, undefined],
  ['png', {}, 12_000, 9000, undefined],
  ['png', { progressive: true }, 12_000, 9000, expect.stringContaining('PNG entrelazado de más de 66')],
  ['webp', {}, 8064, 6048, undefined],
  ['webp', {}, 12_000, 9000, expect.stringContaining('WebP de más de 50')],
])('the size of a %s, %j, of %i × %i', async (format, options, width, height, fault) => {
  const photo = await sharp(await smallPhoto())
    .toFormat(format, options)
    .toBuffer()
  expect(sizeFault({ ...(await sharp(photo).metadata()), width, height })).toEqual(fault)
})

test('people who sign in together hold two connections at most', async () => {
  const accounts = [1, 2, 3, 4, 5].map((nth) => ({ ...OWNER, email: `socia${nth}@example.com` }))
  for (const account of accounts) await makeAdmin(req, account, new Date())
  const { results, most } = await mostTransactions(accounts.map((account) => () => signIn(req, account)))
  expect(results.map(({ user }) => user.email)).toEqual(accounts.map(({ email }) => email))
  expect(most).toBeLessThanOrEqual(2)
})
