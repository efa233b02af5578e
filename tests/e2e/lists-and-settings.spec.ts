import { addDays, dayOf, formatDay, formatInstant } from '@/domain/days'

import {
  api,
  button,
  createBag,
  createClient,
  expect,
  expectSpanishLabels,
  expectToast,
  field,
  PHONE,
  test,
  useShop,
} from '../support/browser'
import { openForm, typeAndPause, whenIdle } from '../support/generated-forms'
import { smallPhoto } from '../support/photos'
import { createProduct, SHOP_DETAILS } from '../support/site'

const shop = useShop()
const today = dayOf(new Date())

const tableRows = (page) => page.locator('.table tbody tr')

async function save(page) {
  await button(page, 'Guardar').click()
  await expectToast(page, 'Se actualizó con éxito')
}

test('a mistyped year and the number of a deleted valuation are refused', async ({ visit }) => {
  const page = await visit(shop, shop.staff)
  const client = await createClient(page, { name: 'Ane\r\n  Goñi' })
  expect(client.name).toBe('Ane Goñi')
  await page.goto(`/admin/valoraciones/nueva?cliente=${client.id}`)
  await field(page, 'Fecha').fill('01/01/1926')
  await button(page, 'Recibir bolsa').click()
  await expect(field(page, 'Fecha')).toHaveAccessibleDescription(/Revisa el año/)

  const { id, number } = await createBag(page, client, { intent: 'save', lines: [] })
  await page.goto(`/admin/valoraciones/${id}`, { waitUntil: 'networkidle' })
  await button(page, 'Eliminar Valoración').click()
  await button(page.getByRole('dialog'), 'Eliminar').click()
  await page.waitForURL('/admin/valoraciones')
  await openForm(page, '/admin/ajustes/numeracion')
  await typeAndPause(page.getByLabel('Próximo número'), String(number))
  await button(page, 'Guardar').click()
  await expect(page.getByText(`El número ${number} fue de un registro eliminado`)).toBeVisible()
})

test("the shop's details refuse what would break a link, and take hours as people write them", async ({
  visit,
}) => {
  const [staff, visitor] = [await visit(shop, shop.staff), await visit(shop)]
  await openForm(staff, '/admin/ajustes/tienda')
  await typeAndPause(field(staff, 'WhatsApp'), '600 00 00 000')
  await typeAndPause(field(staff, 'Instagram'), 'https://www.instagram.com/p/C1a2b3c4/')
  await button(staff, 'Guardar').click()
  await expect(staff.getByText('le sobran o le faltan cifras')).toBeVisible()
  await expect(staff.getByText('Esa dirección no es la de una cuenta')).toBeVisible()

  await field(staff, 'WhatsApp').fill('600 00 00 00')
  await field(staff, 'Instagram').fill('@mitienda')
  await staff.getByRole('button', { name: 'Horario y cierres' }).click()
  await field(staff, 'Lunes').fill('Cerrado')
  await field(staff, 'Martes').fill('de 10 a 14 y de 17 a 20')
  await save(staff)
  await visitor.goto('/contacto')
  await expect(visitor.getByRole('main')).toContainText(
    /lunes\s*Cerrado\s*martes\s*10:00-14:00\s17:00-20:00/i,
  )
})

test('a new question opens, an intro keeps its paragraphs, and a pause stops asking for bags', async ({
  visit,
}) => {
  const [staff, visitor] = [await visit(shop, shop.staff), await visit(shop, null, PHONE)]
  await openForm(staff, '/admin/web/preguntas')
  await staff.locator('#field-buying').getByRole('button', { name: 'Añadir elemento' }).click()
  await expect(staff.locator('#buying-row-5').getByText('Sin título')).toBeVisible()
  await staff.locator('#field-buying__5__title').fill('¿Hay probador?')
  await staff.locator('#field-buying__5__text').fill('No.')
  await expectSpanishLabels(staff)
  await save(staff)

  await openForm(staff, '/admin/web/textos')
  await staff.locator('#field-home__lead').fill('Primero.\n\nSegundo.')
  await save(staff)
  await visitor.goto('/')
  expect(await visitor.locator('main header .lead').innerText()).toBe('Primero.\n\nSegundo.')

  const asksForBags = /dejar tu bolsa|Tráenos|Trae tu bolsa/
  for (const paused of [false, true]) {
    await api(staff, 'POST', '/globals/wanted', { paused })
    for (const address of ['/contacto', '/vende-tu-ropa']) {
      await visitor.goto(address)
      const text = await visitor.getByRole('main').innerText()
      expect([asksForBags.test(text), text.includes('no recogemos ropa')], address).toEqual([!paused, paused])
    }
    await staff.goto('/admin/recepcion')
    await expect(staff.getByText('La recogida está en pausa')).toHaveCount(Number(paused))
  }
})

test("a legal text's link leads to the other site, and its versions are timed by the shop's clock", async ({
  visit,
}) => {
  const [staff, visitor] = [await visit(shop, shop.staff), await visit(shop)]
  await openForm(staff, '/admin/collections/legal-texts/1')
  await staff.getByText('Esta web se rige por la ley española').click({ clickCount: 3 })
  await expectSpanishLabels(staff)
  await staff.locator('.toolbar-popup__button-link').first().click()
  const drawer = staff.locator('.lexical-link-edit-drawer')
  await drawer.locator('#field-url').fill('www.example.org')
  await expectSpanishLabels(staff)
  await staff.keyboard.press('Enter')
  await expect(drawer).toBeHidden()
  // The editor hands its text to the form when the browser is next idle.
  await expect(staff.locator('.link-editor').first()).toContainText('www.example.org')
  await expectSpanishLabels(staff)
  await whenIdle(staff)
  await button(staff, 'Publicar cambios').click()
  await expectToast(staff, 'Se actualizó con éxito')
  await visitor.goto('/legal/aviso-legal')
  await expect(visitor.getByRole('link', { name: /Esta web se rige/ })).toHaveAttribute(
    'href',
    'https://www.example.org',
  )

  const [first] = (await api(staff, 'GET', '/legal-texts/versions?where[parent][equals]=1&sort=id')).docs
  await staff.goto(`/admin/collections/legal-texts/1/versions/${first.id}`, { waitUntil: 'networkidle' })
  await staff.getByRole('button', { name: 'Restaurar esta versión' }).click()
  await expect(staff.locator('.confirmation-modal')).toContainText(formatInstant(new Date(first.updatedAt)))
})

test('a list filters by a day, comes back on Back, and acts on all its pages', async ({ visit }) => {
  const page = await visit(shop, shop.staff)
  const publishOn = addDays(today, 3)
  for (let nth = 1; nth <= 27; nth++) await createProduct(page, { name: `Pelele ${nth}`, sold: nth === 1 })
  await createProduct(page, { name: 'Gorro', publishOn })
  const list = '/admin/collections/products'
  async function openFilter(name, value) {
    await page.goto(`${list}?where[or][0][and][0][${name}][equals]=${value}`)
    // Payload completes the address once its scripts run. What is typed before that is lost.
    await page.waitForURL(/limit=/)
  }

  await openFilter('publishOn', '')
  await page.locator('.condition__value input').fill(formatDay(publishOn))
  await expect(tableRows(page)).toHaveText([/Gorro/])
  await openFilter('createdAt', '2020-01-01T12:00:00.000Z')
  await expect(page.getByText('No hay resultados')).toBeVisible()
  await page.locator('.condition__value input').fill(formatDay(today))
  await expect(tableRows(page)).toHaveCount(25)
  await expectSpanishLabels(page)

  await page.goto(`${list}?search=pelele`, { waitUntil: 'networkidle' })
  await page.locator('.select-all input').check()
  await expectSpanishLabels(page)
  await page.locator('#select-all-across-pages').click()
  await page.locator('.delete-documents__toggle').click()
  await expect(page.getByText('Vas a eliminar los 27 registros marcados')).toBeVisible()
  await button(page, 'Cancelar').click()
  await button(page, 'Mover 27 productos al outlet').click()
  await expectToast(page, '26 productos en el outlet; 1 vendido no cambia')
  const left = await api(page, 'GET', '/products?where[type][equals]=novedad')
  expect(left.docs.map(({ name }) => name)).toEqual(['Gorro', 'Pelele 1'])

  await createClient(page, { name: 'Maite' })
  await page.goto('/admin/collections/clients', { waitUntil: 'networkidle' })
  await tableRows(page).filter({ hasText: 'Maite' }).getByRole('link').first().click()
  await expect(page.getByText('Crear Valoración')).toBeVisible()
  await page.goBack()
  await expect(page.getByRole('heading', { name: 'Clientes', level: 1 })).toBeVisible()
})

test("the header holds the shop's whole name at every width", async ({ visit }) => {
  const page = await visit(shop, shop.staff)
  for (const name of [
    'Berriro',
    'Txikitxoenarropa',
    'Pequeños Mundos',
    'La Ropita de Segunda Mano de Maite',
  ]) {
    await api(page, 'POST', '/globals/shop', { ...SHOP_DETAILS, name, basque: true })
    await page.goto('/')
    const shown = page.getByRole('banner').getByText(name)
    for (const width of [360, 640, 820, 1024, 1280]) {
      await page.setViewportSize({ width, height: 700 })
      const fits = await shown.evaluate((text) => {
        const bar = text.closest('header')
        const [inner, outer] = [text.getBoundingClientRect(), bar.getBoundingClientRect()]
        const wordsAreWhole = Array.from(text.textContent.matchAll(/\S+/g)).every(({ 0: word, index }) => {
          const range = text.ownerDocument.createRange()
          range.setStart(text.firstChild, index)
          range.setEnd(text.firstChild, index + word.length)
          return range.getClientRects().length === 1
        })
        return (
          wordsAreWhole &&
          text.scrollWidth <= text.clientWidth &&
          inner.height < outer.height &&
          bar.scrollWidth <= bar.clientWidth
        )
      })
      expect.soft(fits, `${name} at ${width} px`).toBe(true)
    }
  }
})

test('thumbnails add no step to Back, and a dead image leaves a drawing', async ({ visit }) => {
  const page = await visit(shop, shop.staff, PHONE)
  await page.route('https://fotos.example.com/**', (route) => route.fulfill({ status: 404 }))
  const photos = []
  for (const name of ['1.jpg', '2.jpg']) {
    const multipart = { file: { name, mimeType: 'image/jpeg', buffer: await smallPhoto() } }
    const uploaded = await page.request.post('/api/photos', { multipart, headers: { origin: shop.url } })
    photos.push((await uploaded.json()).doc.id)
  }
  const pictured = await createProduct(page, { name: 'Peto', photos })
  const linked = await createProduct(page, { imageUrl: 'https://fotos.example.com/body.jpg' })

  for (const address of ['/admin/productos', `/prenda/${linked.id}`, '/novedades']) {
    await page.goto(address, { waitUntil: 'networkidle' })
    await page.getByText(linked.name).first().scrollIntoViewIfNeeded()
    await expect(page.locator('img[src*="example.com"]'), address).toHaveCount(0)
  }

  await page.goto(`/prenda/${pictured.id}`, { waitUntil: 'networkidle' })
  await page.locator('a[href="#foto-2"]').click()
  await expect(page.locator('#foto-2')).toBeInViewport({ ratio: 0.5 })
  await page.goBack()
  await expect(page).toHaveURL('/novedades')
})
