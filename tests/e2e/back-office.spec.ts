// What is around every screen: the sidebar, the settings, the search and moving with no network.
import sharp from 'sharp'

import {
  api,
  button,
  expect,
  expectAccessible,
  expectToast,
  field,
  PHONE,
  region,
  test,
  useShop,
} from '../support/browser'
import { typeAndPause } from '../support/generated-forms'

const shop = useShop({ sample: true })
const heading = (page) => page.getByRole('heading', { level: 1 })

test('on a low laptop the sidebar shows all of itself, and leads to every setting', async ({ visit }) => {
  const page = await visit(shop, shop.staff, { width: 1366, height: 650 })
  await page.goto('/admin')
  await api(page, 'POST', '/globals/shop', { name: 'Txikitxo' })
  await page.reload()
  await expect(page).toHaveTitle(/ · Txikitxo$/)
  const sidebar = page.getByRole('navigation', { name: 'Gestión de la tienda' })
  await expect(sidebar.getByText('Txikitxo')).toBeInViewport({ ratio: 1 })
  await expect(sidebar.getByRole('button', { name: 'Cerrar sesión' })).toBeInViewport({ ratio: 1 })

  await test.step('a move with no network says so, and goes on when it is back', async () => {
    await page.context().setOffline(true)
    await sidebar.getByRole('link', { name: 'Ajustes' }).click()
    await expectToast(page, 'Sin conexión con la tienda')
    await expect(heading(page)).toHaveText('Hoy')
    await page.context().setOffline(false)
    await expect(heading(page)).toHaveText('Ajustes')
    await expect(page.getByText('Sin conexión con la tienda')).toBeHidden()
  })

  await expect(page.getByRole('main').getByRole('link')).toContainText(['Usuarios', 'Códigos', 'Numeración'])
  await expectAccessible(page)
  await page.goto('/admin/collections/codes/create')
  await expect(heading(page)).toHaveText('Nuevo código')
})

test('on a phone no form is wider than the screen, and the menu has one button', async ({ visit }) => {
  const page = await visit(shop, shop.staff, PHONE)
  for (const address of ['collections/products/3', 'collections/clients/1', 'globals/pages']) {
    await page.goto(`/admin/${address}`)
    await expect(page.locator('.nav-toggler:visible')).toHaveCount(1)
    expect(await page.locator('html').evaluate((html) => html.scrollWidth), address).toBe(PHONE.width)
  }
  await expect(page.locator('#field-home__title')).toBeInViewport()

  await page.setViewportSize({ width: 744, height: 1133 })
  const search = await field(page, 'Buscar').first().boundingBox()
  expect(search.x + search.width).toBeLessThan((await page.locator('.app-header__account').boundingBox()).x)
})

test('one search finds families, bags and garments, and opens a barcode', async ({ visit }) => {
  const page = await visit(shop, shop.assistant, PHONE)
  const search = async (text) => {
    await field(page, 'Buscar').fill(text)
    await page.keyboard.press('Enter')
  }
  await page.goto('/admin/collections/clients')
  await search('goni')
  await expect(region(page, 'Familias (1)').getByRole('link')).toHaveText(['Ane Etxeberria Goñi'])
  await expect(region(page, 'Bolsas (4)').getByRole('link')).toContainText(['#13', '#11', '#4', '#1'])
  await search('pijama')
  await expect(region(page, 'Prendas a la venta').getByRole('link').first()).toContainText(/pijama/i)
  await search('<b>zzz')
  await expect(heading(page)).toHaveText('«<b>zzz»')
  await expect(page.getByText('No hay nada que coincida')).toBeVisible()
  await search('V0000004')
  await expect(page).toHaveURL(/\/admin\/valoraciones\/4$/)
  await search('G0000002')
  await expect(page).toHaveURL(/\/admin\/prendas\/2$/)
})

test('page copy is seen on its page as it is typed, and by nobody else', async ({ visit }) => {
  const page = await visit(shop, shop.staff)
  await page.goto('/admin/globals/pages')
  const preview = page.frameLocator('#live-preview-iframe')
  await expect(heading(preview)).toHaveText(await page.locator('#field-home__title').inputValue())

  await button(page, 'Cómo trabajamos').click()
  await page.locator('#field-how__title').fill('A medio <b>escribir')
  await expect(heading(preview)).toHaveText('A medio <b>escribir')
  await page.locator('#field-how__title').fill('Ya escrito')
  await expect(heading(preview)).toHaveText('Ya escrito')
  await expect(page.locator('#field-how__title')).toBeInViewport()
  expect(await (await page.request.get('/como-trabajamos')).text()).not.toContain('Ya escrito')
  const assistant = await visit(shop, shop.assistant)
  expect((await assistant.request.get('/vista-previa/textos?pagina=how')).status()).toBe(404)
})

test('neither a search nor Back leaves unsaved changes without asking', async ({ visit }) => {
  const page = await visit(shop, shop.staff)
  await page.goto('/admin/ajustes')
  await page.getByRole('main').getByRole('link', { name: 'Datos de la tienda' }).click()
  await typeAndPause(page.locator('#field-address'), 'A medi')

  const asked = page.waitForEvent('dialog').then(async (dialog) => {
    await dialog.dismiss()
    return dialog.message()
  })
  await page.evaluate(() => globalThis.history.back())
  expect(await asked).toContain('no han sido guardados')
  await expect(page.locator('#field-address')).toHaveValue('A medi')

  await field(page, 'Buscar').fill('Maite')
  await page.keyboard.press('Enter')
  await page.locator('#leave-without-saving #confirm-action').click()
  await expect(heading(page)).toHaveText('«Maite»')
})

test('a logo takes the place of the name in the back office and on the site', async ({ visit }) => {
  const page = await visit(shop, shop.staff)
  const create = { width: 600, height: 150, channels: 3, background: '#a24728' }
  const buffer = await sharp({ create }).png().toBuffer()
  await page.goto('/admin/globals/shop')
  await field(page, 'Elegir fotos').setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer })
  await expect(page.locator('.photo-tile img')).toBeVisible()
  await button(page, 'Guardar').click()
  await expect.poll(async () => (await api(page, 'GET', '/globals/shop')).logo).toBeTruthy()
  const { name } = await api(page, 'GET', '/globals/shop')
  for (const address of ['/admin', '/']) {
    await page.goto(address)
    await expect(page.getByRole('img', { name, exact: true })).toHaveJSProperty('naturalWidth', 360)
  }
})

test('the guide opens from «Hoy», with its links and its pictures', async ({ visit }) => {
  const page = await visit(shop, shop.staff)
  await page.goto('/admin')
  await page.getByRole('link', { name: 'Leer la guía' }).click()
  await expect(heading(page)).toHaveText('Antes de abrir')
  await page.goto('/admin/guia')
  await expect(page.getByRole('link', { name: 'Antes de abrir' }).first()).toHaveAttribute(
    'href',
    /^\/admin\/guia/,
  )
  const widths = await page.locator('.guide img').evaluateAll((all) => all.map((each) => each.naturalWidth))
  expect(Math.min(...widths)).toBeGreaterThan(0)
  expect(widths.length).toBeGreaterThan(3)
  expect((await page.request.get('/api/guide/images/..%2Foperating.md')).status()).toBe(404)
})
