import { dayOf, formatDay } from '@/domain/days'
import { garmentNumber } from '@/domain/garment/number'
import { nextMonday } from '@/features/listing/drafts'
import { newUid } from '@/ui/uid'

import {
  api,
  button,
  expect,
  expectAccessible,
  field,
  PHONE,
  region,
  test,
  useShop,
} from '../support/browser'
import { HEIC_HEADER, inspectPhoto, sidewaysPhotoWithGps, smallPhoto } from '../support/photos'
import { createProduct } from '../support/site'
import { acceptedBag, garmentsOf } from '../support/stock'

const shop = useShop()
const today = dayOf(new Date())
const PHOTO = await smallPhoto()

const card = (page) => page.locator('.garment-card')
const tiles = (page) => region(page, 'Por publicar').getByRole('listitem')
const progress = (page) => page.locator('.listing__bar')
const bagRows = (page) => page.getByRole('list', { name: 'Prendas de la bolsa' }).getByRole('button')

/** As a keyboard scanner does, wherever the focus is. */
async function scan(page, id) {
  await expect(field(page, 'Código de la prenda')).toBeEnabled()
  await page.keyboard.type(`${garmentNumber(id)}\n`)
}

async function takePhoto(page, buffer = PHOTO) {
  const opened = page.waitForEvent('filechooser')
  await card(page)
    .getByLabel(/^(Hacer|Repetir) foto$/)
    .click()
  await (await opened).setFiles({ name: 'IMG_1.jpg', mimeType: 'image/jpeg', buffer })
}

/** What the page itself sees of a finger and a keyboard. The tap that opens the camera is counted apart. */
async function effortOf(page, work) {
  const effort = await page.evaluateHandle(() => {
    const counts = { taps: 0, camera: 0, keys: 0 }
    const count = ({ target }) => counts[target.matches('[capture]') ? 'camera' : 'taps']++
    globalThis.addEventListener('pointerdown', count, true)
    globalThis.addEventListener('keydown', () => counts.keys++, true)
    return counts
  })
  await work()
  await expect(card(page)).toBeHidden()
  return effort.jsonValue()
}

test('a garment takes four taps at most and no typing, and another device publishes them all', async ({
  visit,
}) => {
  const [phone, laptop] = [await visit(shop, shop.staff, PHONE), await visit(shop, shop.staff)]
  await createProduct(laptop, { name: 'Gorro', brand: 'Mayoral' })
  const bag = await acceptedBag(laptop, 5)
  await phone.goto('/admin/publicar')
  await field(phone, 'O elígela de su bolsa').selectOption(String(bag))

  const lackingEverything = await effortOf(phone, async () => {
    await bagRows(phone).click()
    await expect(field(phone, 'Elige la talla y el estado')).toBeDisabled()
    for (const chip of ['Mayoral', '3-6', 'Muy bueno']) await button(card(phone), chip).click()
    await expectAccessible(phone, '.garment-card')
    await takePhoto(phone, await sidewaysPhotoWithGps())
  })
  expect(lackingEverything).toEqual({ taps: 4, camera: 1, keys: 0 })
  const likeTheLast = await effortOf(phone, async () => {
    await bagRows(phone).nth(1).click()
    await takePhoto(phone)
  })
  expect(likeTheLast).toEqual({ taps: 1, camera: 1, keys: 0 })

  const [first, , third, fourth] = await garmentsOf(laptop, bag)
  const scanned = await effortOf(phone, async () => {
    await scan(phone, third)
    await takePhoto(phone)
  })
  expect(scanned.taps).toBe(0)

  await test.step('a size outlasts a reload, a brand completes, a scanned garment is held, and a bad photo is refused at once', async () => {
    await scan(phone, fourth)
    await button(card(phone), '6-9').click()
    await phone.reload()
    await expect(button(card(phone), '6-9')).toHaveAttribute('aria-pressed', 'true')
    await button(card(phone), '3-6').click()
    await button(card(phone), 'Reservar').click()
    await field(phone, 'Para quién').fill('Uxue')
    await field(phone, 'Hasta el día').fill(formatDay(today))
    await button(phone.getByRole('dialog'), 'Reservar').click()
    await expect(card(phone)).toContainText('reservada para Uxue')
    await field(phone, 'Marca (opcional)').fill('ayo')
    await button(card(phone), 'Mayoral').click()
    await takePhoto(phone, HEIC_HEADER)
    await expect(card(phone).getByRole('alert')).toContainText('HEIC')
    await takePhoto(phone)
    await expect(progress(phone)).toContainText('4 de 4 prendas a punto')
    await expectAccessible(phone, '.listing')
  })

  await laptop.goto('/admin')
  await expect(region(laptop, 'Reservas que acaban hoy')).toContainText('Uxue')
  await region(laptop, 'Prendas por publicar').getByRole('link').click()
  const sale = { mode: 'vender', want: 'apply', day: today, scan: newUid(), turn: 0 }
  await api(laptop, 'POST', '/scanning/scans', { ...sale, code: garmentNumber(third) })
  await button(laptop, 'Revisar y publicar').click()
  const preview = laptop.getByRole('dialog', { name: 'Publicar 3 prendas' })
  await expect(preview).toContainText(`${garmentNumber(third)} (Pantalón) ya se vendió`)
  await expectAccessible(laptop, 'dialog[open]')
  await button(preview, 'Publicar ahora').click()
  await expect(laptop.getByText('3 prendas ya están en la web.')).toBeVisible()

  const { docs } = await api(laptop, 'GET', '/products?where[name][equals]=Pantalón&sort=garment&depth=1')
  const same = { size: '3-6 meses', condition: 'muy bueno', priceCents: 1000, active: true, publishOn: today }
  expect(docs).toMatchObject([
    { ...same, brand: 'Mayoral', garment: first },
    { ...same, brand: null },
    { ...same, brand: 'Mayoral', held: true },
  ])
  const cover = await laptop.request.get(`/fotos/${docs[0].photos[0].filename}`)
  expect(await inspectPhoto(await cover.body())).toEqual({ width: 1200, upright: true, tagged: false })
  expect((await (await laptop.request.get('/novedades')).text()).includes('Pantalón')).toBe(true)

  await scan(phone, third)
  await expect(progress(phone).getByRole('alert')).toContainText('ya se vendió')
  await expect(tiles(phone)).toHaveCount(1)
  await tiles(phone).getByRole('button').click()
  await button(card(phone), 'No publicarla').click()
  await expect.poll(async () => (await api(laptop, 'GET', '/listing/drafts')).value.drafts).toEqual([])
})

test('photos wait out a dropped network, a reload and lost answers, and arrive once', async ({ visit }) => {
  const phone = await visit(shop, shop.staff, PHONE)
  const bag = await acceptedBag(phone, 3)
  await phone.request.get(`/api/valuations/${bag}/tags.pdf`)
  const [first, second, third] = await garmentsOf(phone, bag)
  const countPhotos = async () => (await api(phone, 'GET', '/photos/count')).totalDocs
  const before = await countPhotos()
  await phone.goto(`/admin/publicar?bolsa=${bag}`)
  await expect(bagRows(phone)).toHaveCount(3)

  await phone.context().setOffline(true)
  await scan(phone, first)
  for (const chip of ['6-9', 'Bueno']) await button(card(phone), chip).click()
  await takePhoto(phone)
  for (const [id, chip] of [[second], [third], [first, '9-12']]) {
    await expect(card(phone)).toBeHidden()
    await scan(phone, id)
    if (chip) await button(card(phone), chip).click()
    await takePhoto(phone)
  }
  await expect(card(phone)).toBeHidden()
  await scan(phone, third)
  await button(card(phone), 'No publicarla').click()
  await expect(progress(phone)).toContainText('No hay conexión. 2 fotos esperan aquí')

  await phone.route('**/api/listing/photos/*', (route) => route.abort('internetdisconnected'))
  await phone.context().setOffline(false)
  await phone.reload()
  await expect(tiles(phone).getByRole('progressbar')).toHaveCount(2)
  await expect(tiles(phone).locator('img[src^="blob:"]')).toHaveCount(2)
  await button(phone, 'Revisar y publicar').click()
  const preview = phone.getByRole('dialog')
  await expect(preview).toContainText(
    `La foto de ${garmentNumber(second)} (Pantalón) todavía no se ha subido`,
  )
  await expect(button(preview, 'Publicar ahora')).toBeDisabled()

  async function loseAnswer(route) {
    await route.fetch()
    await route.abort('internetdisconnected')
  }
  await phone.unrouteAll()
  await phone.route('**/api/listing/photos/*', loseAnswer, { times: 1 })
  await phone.route('**/api/listing/publish', loseAnswer, { times: 1 })
  await expect(preview).toContainText('Publicar 2 prendas')
  await preview.getByRole('button', { name: 'El lunes' }).click()
  await expect(preview.getByRole('alert')).toContainText('No hay conexión')
  await preview.getByRole('button', { name: 'El lunes' }).click()
  await expect(phone.getByText('2 prendas saldrán el lunes')).toBeVisible()

  const monday = nextMonday(today)
  const { docs } = await api(phone, 'GET', `/products?where[publishOn][equals]=${monday}&sort=garment`)
  expect(docs).toMatchObject([
    { garment: first, size: '9-12 meses' },
    { garment: second, size: '6-9 meses' },
  ])
  expect(await countPhotos()).toBe(before + 2)
})
