import { randomUUID } from 'node:crypto'
import { rmSync } from 'node:fs'

import { addDays, dayOf, formatDay } from '@/domain/days'
import { garmentNumber } from '@/domain/garment/number'

import {
  api,
  button,
  DESKTOP,
  expect,
  expectAccessible,
  expectToast,
  field,
  PHONE,
  region,
  test,
  useShop,
} from '../support/browser'
import { holdBeforeCamera, VIDEO } from '../support/camera'
import { whenIdle } from '../support/generated-forms'
import { readPdf } from '../support/pdf'
import { smallPhoto } from '../support/photos'
import { acceptedBag, garmentsOf } from '../support/stock'

test.afterAll(() => rmSync(VIDEO, { force: true }))

const shop = useShop()
const SCANS = '**/api/scanning/scans'
const today = dayOf(new Date())

const lastScan = (page) => page.getByRole('status', { name: 'Última lectura' })

/** As a scanner does: into whatever has the focus, with no pause. */
async function scan(page, ...codes) {
  // A field that has just appeared starts to listen a few milliseconds later.
  await whenIdle(page)
  await page.keyboard.type(codes.map((code) => `${code}\n`).join(''))
}

async function openScanning(page) {
  await page.goto('/admin/escanear?modo=vender')
  await expect(field(page, 'Código de la prenda')).toBeFocused()
}

async function taggedBag(page, quantity, fields = {}) {
  const id = await acceptedBag(page, quantity, fields)
  const pdf = await (await page.request.get(`/api/valuations/${id}/tags.pdf`)).body()
  const ids = await garmentsOf(page, id)
  return { pdf, ids, codes: ids.map((each) => garmentNumber(each)) }
}

async function publish(page, id) {
  const draft = { id, uid: randomUUID() }
  await api(page, 'POST', '/listing/add', { ...draft, size: '3-6 meses', condition: 'bueno' })
  await api(page, 'PUT', `/listing/photos/${draft.uid}`, await smallPhoto())
  await api(page, 'POST', '/listing/publish', { drafts: [draft] })
}

test("a bag's printed tag, held before a phone's camera, is sold once and leaves the web", async ({
  visit,
}) => {
  const [page, visitor] = [await visit(shop, shop.staff, PHONE), await visit(shop)]
  const { pdf, ids, codes } = await taggedBag(page, 2)
  expect((await readPdf(pdf)).map(({ symbols }) => symbols[0][1])).toEqual(codes)
  await holdBeforeCamera(pdf)

  await publish(page, ids[0])
  const listed = visitor.locator('a[href^="/prenda/"]').first()
  const { 'permissions-policy': permissions, 'content-security-policy': policy } = (
    await visitor.goto('/novedades')
  ).headers()
  expect([permissions, policy]).toEqual([
    expect.stringContaining('camera=()'),
    expect.not.stringContaining('wasm'),
  ])
  await expect(listed).toBeVisible()

  // By the sidebar, as people come: the headers are then those of another screen.
  await page.setViewportSize(DESKTOP)
  const requests = []
  page.on('request', (request) => requests.push(request.url()))
  const readers = () => requests.filter((url) => url.includes('.wasm'))
  await page.goto('/admin')
  await page.locator('.sidebar').getByRole('link', { name: 'Escanear' }).click()
  await expect(region(page, 'Ventas de hoy')).toContainText('0 prendas')
  await page.setViewportSize(PHONE)
  expect(readers()).toEqual([])
  await button(page, 'Cámara').click()
  await expect(lastScan(page)).toContainText('Vendida por 10,00')
  await expect(region(page, 'Ventas de hoy')).toContainText(/10,00.*1 prenda/)
  await expect(lastScan(page)).toBeInViewport({ ratio: 0.5 })
  await expectAccessible(page, 'main')

  await visitor.reload()
  await expect(listed).toHaveCount(0)
  expect(readers()).toEqual([expect.stringContaining(`${shop.url}/_next/static/`)])
  expect(requests.filter((url) => url.endsWith('/scans'))).toHaveLength(1)
})

test('a burst of scans goes on past a hold, a bag and a mistake, and is corrected afterwards', async ({
  visit,
}) => {
  const page = await visit(shop, shop.staff)
  const yesterday = addDays(today, -1)
  const { codes } = await taggedBag(page, 20, { date: yesterday })
  const [held, cheaper, ...others] = codes
  const dialog = page.getByRole('dialog')
  await openScanning(page)

  await button(page, 'Reservar una').click()
  await scan(page, held, held)
  await button(lastScan(page), 'Reservar').click()
  await field(dialog, 'Para quién').fill('Maite')
  await button(dialog, 'Reservar').click()
  await expect(lastScan(page)).toContainText('reservada para Maite')

  await button(page, 'Otro día').click()
  await button(dialog, 'Usar este día').click()
  const total = region(page, `Ventas del ${formatDay(yesterday)}`)
  await field(page, 'Otro precio para la siguiente').fill('7,5')
  await scan(page, cheaper, held, 'V0000001', '8412345678905', cheaper, ...others)
  await expect(total).toContainText(/187,50.*19 prendas/)
  await expect(field(page, 'Código de la prenda')).toBeFocused()
  await expect(region(page, 'Lecturas anteriores')).toContainText(/Código desconocido.*Es una bolsa/)

  const question = region(page, 'Por confirmar')
  await expect(question).toContainText('Reservada para Maite')
  await button(question, 'Vender igualmente').click()
  await button(lastScan(page), 'Otro precio').click()
  await field(dialog, 'Precio de venta').fill('4')
  await page.keyboard.press('Enter')
  await expect(total).toContainText(/191,50.*20 prendas/)
  await button(lastScan(page), 'Deshacer').click()
  await expect(total).toContainText(/187,50.*19 prendas/)
})

test('scans outlast a lost answer, a dropped network, a reload and midnight, and none counts twice', async ({
  visit,
}) => {
  const page = await visit(shop, shop.staff)
  const { ids, codes } = await taggedBag(page, 3)
  await openScanning(page)

  await page.route(SCANS, async (route) => {
    await route.fetch()
    await route.abort('internetdisconnected')
  })
  await scan(page, codes[0])
  await expect(page.getByText('No hay conexión.')).toBeVisible()
  await page.context().setOffline(true)
  await scan(page, codes[1], codes[2])
  await button(lastScan(page), 'Deshacer').click()
  await expect(page.getByText('conserva 3 lecturas')).toBeVisible()

  await page.context().setOffline(false)
  await page.goto('/admin')
  await expect(page.getByText('Hay 3 etiquetas escaneadas sin guardar')).toBeVisible()
  await page.unrouteAll({ behavior: 'ignoreErrors' })
  await page.clock.setFixedTime(Date.now() + 86_400_000)
  await page.getByRole('link', { name: 'Abrir y guardar' }).click()
  await expect(lastScan(page)).toContainText('Deshecho')
  await expect(region(page, 'Lecturas anteriores').getByText('Vendida por')).toHaveCount(2)

  const { docs } = await api(
    page,
    'GET',
    `/garment-events?where[garment][in]=${ids}&where[kind][in]=sell,undoSale&depth=0`,
  )
  expect(docs).toMatchObject([
    ...ids.map((garment) => ({ garment, kind: 'sell', day: today })),
    { garment: ids[2], kind: 'undoSale' },
  ])
})

test('a markdown collects its tag, and a stocktake on two devices retires only what is ticked', async ({
  visit,
}) => {
  const [page, phone] = [await visit(shop, shop.staff), await visit(shop, shop.staff, PHONE)]
  const { codes } = await taggedBag(page, 3)
  await openScanning(page)

  await button(page, 'Rebajar').click()
  await expect(region(page, 'Etiquetas nuevas')).toBeVisible()
  await scan(page, codes[0])
  await expect(lastScan(page)).toContainText(/Lleva 0 días.*a 5,00/)
  await button(page, 'Rebajar igualmente').click()
  await scan(page, codes[0])
  await expect(lastScan(page)).toContainText('Ya cuesta 5,00')
  const tags = await page.getByRole('link', { name: 'Imprimir 1 etiqueta' }).getAttribute('href')
  expect((await readPdf(await (await page.request.get(tags)).body()))[0].text).toContain('Antes 10,00')

  await button(page, 'Recuento').click()
  await button(page, 'Empezar un recuento').click()
  await button(page, 'Empezar').click()
  await expect(region(page, 'Recuento de toda la tienda')).toBeVisible()
  await scan(page, codes[0])
  await phone.goto('/admin/escanear?modo=recuento')
  await field(phone, 'Código de la prenda').fill(codes[1].toLowerCase())
  await phone.keyboard.press('Enter')
  await expect(region(phone, 'Recuento de toda la tienda')).toContainText('2 vistas')
  await button(phone, 'Terminar').click()

  const unseen = region(phone, 'No se han visto')
  await field(unseen, `Marcar ${codes[2]}`).check()
  await expect(unseen).not.toContainText(codes[0])
  await expectAccessible(phone, 'main')
  await button(unseen, 'Retirar 1 prenda').click()
  await button(phone.getByRole('dialog'), 'Retirar').click()
  await expectToast(phone, '1 prenda retirada')
  await expect(phone.getByText(codes[2])).toHaveCount(0)
})
