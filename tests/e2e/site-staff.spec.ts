import { addDays, dayOf, formatDay } from '@/domain/days'
import { MAX_PHOTO_BYTES } from '@/domain/photos'

import {
  api,
  button,
  expect,
  expectAccessible,
  expectToast,
  field,
  onDisk,
  PHONE,
  TABLET,
  test,
  useShop,
} from '../support/browser'
import { openForm } from '../support/generated-forms'
import { HEIC_HEADER, inspectPhoto, sidewaysPhotoWithGps, smallPhoto } from '../support/photos'
import { createProduct, structuredData } from '../support/site'

const shop = useShop()
const MARKUP = '</script><b id="marcado">Peto</b> & "más"'
const tomorrow = addDays(dayOf(new Date()), 1)

const html = async (page, address) => (await page.request.get(address)).text()
const row = (page, name) => page.getByRole('row').filter({ hasText: name })

async function choose(page, name, option) {
  await page.locator(`#field-${name}`).click()
  await page.getByRole('option', { name: option, exact: true }).click()
}

test('Monday on the tablet: a photo, a product, and straight on to the next', async ({ visit }) => {
  const [staff, visitor] = [await visit(shop, shop.staff, TABLET), await visit(shop)]
  expect(await html(visitor, '/novedades')).toContain('Próximamente nuevas novedades')
  expect(await html(visitor, '/outlet')).toContain('Próximamente nuevas ofertas')
  await staff.goto('/admin/productos')
  await expect(staff.getByText('No hay productos registrados')).toBeVisible()
  await staff.getByRole('link', { name: 'Crear primer producto' }).click()

  await button(staff, 'Crear Producto').click()
  for (const complaint of [
    'El nombre es obligatorio',
    'La talla es obligatoria',
    'El precio debe ser mayor a 0',
  ]) {
    await expect(staff.getByText(complaint)).toBeVisible()
  }
  await field(staff, 'Elegir fotos').setInputFiles([
    onDisk('IMG_1.HEIC', HEIC_HEADER),
    onDisk('enorme.jpg', Buffer.alloc(MAX_PHOTO_BYTES + 1)),
  ])
  await expect(staff.getByText(/IMG_1.HEIC: .*Más compatible/)).toBeVisible()
  await expect(staff.getByText(/enorme.jpg: .*20 MB/)).toBeVisible()
  await field(staff, 'Elegir fotos').setInputFiles(
    onDisk('grande.jpg', Buffer.concat([await smallPhoto()], MAX_PHOTO_BYTES)),
  )
  await expect(staff.getByAltText('foto 1')).toBeVisible()
  await field(staff, 'Hacer foto').setInputFiles(
    onDisk('pantalón niño 50%.jpg', await sidewaysPhotoWithGps()),
  )
  await button(staff, 'Usar de portada la foto 2').click()
  await staff.locator('#field-name').fill('Pantalón de pana')
  await choose(staff, 'size', '24-36 meses')
  await choose(staff, 'condition', 'muy bueno')
  await staff.getByLabel('Precio Original').fill('12,5')
  await button(staff, 'Guardar y añadir otro').click()
  await expectToast(staff, 'Producto creado')
  await expect(staff.locator('#field-name')).toHaveValue('')
  await expect(staff.getByLabel('Precio Original')).toHaveValue('')
  await expect(staff.getByAltText('foto 1')).toBeHidden()

  await staff.locator('#field-name').fill('Para mañana')
  await choose(staff, 'size', '0-3 meses')
  await choose(staff, 'condition', 'bueno')
  await staff.getByLabel('Precio Original').fill('4')
  await staff.getByLabel('Fecha de publicación').fill(formatDay(tomorrow))
  await button(staff, 'Guardar y añadir otro').click()
  await expect(staff.locator('#field-name')).toHaveValue('')
  await expect(staff.getByLabel('Fecha de publicación')).toHaveValue(formatDay(tomorrow))

  await visitor.goto('/novedades')
  await expect(visitor.locator('#prendas li')).toHaveText([/Pantalón de pana.*12,50\s€/])
  await visitor.getByRole('link', { name: 'Pantalón de pana' }).click()
  await expect(visitor.getByText('En la etiqueta: MUY BIEN')).toBeVisible()
  const cover = visitor.getByAltText('Pantalón de pana, foto 1')
  await expect(cover).toHaveAttribute('srcset', /360w.*720w.*1200w/)
  const served = await (await visitor.request.get(await cover.getAttribute('src'))).body()
  expect(await inspectPhoto(served)).toEqual({ width: 1200, upright: true, tagged: false })
})

test('an edit shows on the very next request, and markup in it stays text', async ({ visit }) => {
  const [staff, visitor] = [await visit(shop, shop.staff), await visit(shop, null, PHONE)]
  const { id } = await createProduct(staff, { name: 'Antes de editar', description: 'a'.repeat(2000) })
  expect(await html(visitor, `/prenda/${id}`)).toContain('Antes de editar')

  await openForm(staff, `/admin/productos/${id}/editar`)
  await staff.locator('#field-name').fill(MARKUP)
  await button(staff, 'Actualizar Producto').click()
  await expectToast(staff, 'Producto actualizado')
  await expect(row(staff, MARKUP)).toBeVisible()

  await visitor.goto(`/prenda/${id}`)
  await expect(visitor.getByRole('heading', { level: 1 })).toHaveText(MARKUP)
  expect((await structuredData(visitor)).name).toBe(MARKUP)
  for (const page of [staff, visitor]) await expect(page.locator('#marcado')).toHaveCount(0)
  await expectAccessible(visitor)
})

test('from the list: sold and back, to the outlet, off the site, and deleted', async ({ visit }) => {
  const staff = await visit(shop, shop.staff)
  const { id } = await createProduct(staff, { name: 'Gorro' })
  await createProduct(staff, { name: 'Bufanda', priceCents: 450 })
  const hat = row(staff, 'Gorro')
  await staff.goto('/admin/productos')
  expect(await html(staff, '/novedades')).toContain('Gorro')

  await button(hat, 'Vendido').click()
  await expectToast(staff, 'Vendido: Gorro')
  await button(staff, 'Deshacer').hover()
  expect(await html(staff, '/novedades')).not.toContain('Gorro')
  await button(staff, 'Deshacer').click()
  await expect(button(hat, 'Vendido')).toBeEnabled()
  expect(await html(staff, '/novedades')).toContain('Gorro')

  for (const name of ['Gorro', 'Bufanda']) await row(staff, name).getByRole('checkbox').check()
  await staff.getByLabel('Descuento').fill('40')
  await button(staff, 'Mover 2 productos al outlet').click()
  await expect(hat).toContainText(/10,00\s€ → 6,00\s€/)
  expect(await html(staff, '/outlet')).toMatch(/Bufanda.*2,70\s€.*-40\s%/)

  await button(hat, 'Más acciones').click()
  await button(hat, 'Desactivar').click()
  await expect(hat).toContainText('Inactivo')
  expect((await staff.request.get(`/prenda/${id}`)).status()).toBe(404)
  await button(hat, 'Eliminar').click()
  await button(staff.getByRole('dialog', { name: '¿Eliminar producto?' }), 'Eliminar').click()
  await expect(hat).toHaveCount(0)
})

test('the list has tabs, and a product is held from its row or its form and asks before it is sold', async ({
  visit,
}) => {
  const staff = await visit(shop, shop.staff, PHONE)
  const { id } = await createProduct(staff, { name: 'Ranita lisa', publishOn: addDays(tomorrow, -13) })
  await createProduct(staff, { name: 'Ranita de mañana', publishOn: tomorrow })
  await createProduct(staff, { name: 'Ranita sin foto', active: false })
  const [plain, rows, dialog] = [row(staff, 'Ranita lisa'), row(staff, 'Ranita'), staff.getByRole('dialog')]
  const tab = (name) =>
    staff.getByRole('group', { name: 'Productos por situación' }).getByRole('button', { name })
  async function hold(scope, name) {
    await button(scope, 'Reservar').click()
    await field(dialog, 'Para quién').fill(name)
    await button(dialog, 'Reservar').click()
    await expect(button(scope, 'Quitar reserva')).toBeVisible()
  }

  await openForm(staff, `/admin/productos/${id}/editar`)
  await hold(staff, 'Ane')
  await button(staff, 'Quitar reserva').click()
  await expect(button(staff, 'Reservar')).toBeVisible()
  await staff.getByLabel('Marca').fill('Sin guardar')
  await expect(button(staff, 'Reservar')).toBeHidden()
  await button(staff, 'Actualizar Producto').click()
  await expect(plain).toContainText(/En la web.*12 días en la tienda/)
  await expectAccessible(staff, '.product-tabs, .product-summary, .product-actions')

  await tab('Sin publicar').click()
  await expect(rows).toHaveText([/sin foto.*Inactivo.*Hacer foto$/, /de mañana.*Sale el.*Publicar ya$/])
  await button(rows, 'Publicar ya').click()
  await expect(rows).toHaveCount(1)
  await tab('A la venta').click()
  await expect(rows).toHaveText([/de mañana/, /lisa/])
  await staff.reload()
  await expect(tab('A la venta')).toHaveAttribute('aria-pressed', 'true')

  await button(plain, 'Más acciones').click()
  await hold(plain, 'Uxue')
  await expect(plain).toContainText('Reservada hasta el')
  await button(plain, 'Vendido').click()
  await expect(dialog).toContainText('reservada para Uxue')
  await button(dialog, 'Vender').click()
  await expect(plain).toHaveCount(0)
  await tab('Vendidos').click()
  await expect(rows).toHaveText([/lisa.*tras 12 días.*Deshacer venta$/])
})

test('inactive and scheduled products are nowhere, and a long list has pages', async ({ visit }) => {
  const staff = await visit(shop, shop.staff)
  const size = '18-24 meses'
  for (let nth = 1; nth <= 24; nth++) await createProduct(staff, { name: `Visible ${nth}`, size })
  const shown = await createProduct(staff, { name: 'Visible 25', size })
  const hidden = [
    await createProduct(staff, { name: 'oculto', size, active: false }),
    await createProduct(staff, { name: 'oculto', size, publishOn: tomorrow }),
  ]
  for (const address of [
    '/',
    '/novedades',
    '/novedades?talla=18-24',
    `/prenda/${shown.id}`,
    '/sitemap.xml',
  ]) {
    expect(await html(staff, address), address).toContain('visible-24')
    expect(await html(staff, address), address).not.toContain('oculto')
  }
  for (const { id } of hidden) {
    const response = await staff.request.get(`/prenda/${id}`)
    expect([response.status(), (await response.text()).includes('oculto')]).toEqual([404, false])
  }

  await staff.goto('/novedades?talla=18-24')
  await staff.getByRole('link', { name: 'Siguiente' }).click()
  await expect(staff).toHaveURL('/novedades?talla=18-24&pagina=2#prendas')
  await expect(staff.locator('#prendas h3')).toHaveText(['Visible 1'])
})

test("a legal text is drafted, previewed and published, with the shop's identity in it", async ({
  visit,
}) => {
  const [staff, visitor] = [await visit(shop, shop.staff), await visit(shop)]
  expect(await html(visitor, '/legal/aviso-legal')).not.toContain('NIF:')
  await api(staff, 'POST', '/globals/shop', { taxId: 'B00000000', legalName: MARKUP })
  await staff.goto('/admin/web/legal')
  await staff.getByRole('link', { name: 'Aviso legal' }).click()
  await staff.getByText('Esta web se rige por la ley española').click()
  await staff.keyboard.press('ControlOrMeta+End')
  await staff.keyboard.insertText(' Frase nueva de {titular}.')
  await button(staff, 'Guardar borrador').click()
  await expectToast(staff, /borrador guardado/i)

  const opening = staff.context().waitForEvent('page')
  await staff.locator('#preview-button').click()
  await expect((await opening).getByText(`Frase nueva de ${MARKUP}.`)).toBeVisible()
  for (const address of ['/legal/aviso-legal', '/vista-previa/aviso-legal']) {
    expect(await html(visitor, address)).not.toContain('Frase nueva')
  }

  await button(staff, 'Publicar cambios').click()
  await expect(staff.locator('.status__value')).toHaveText('Publicado')
  await visitor.goto('/legal/aviso-legal')
  await expect(visitor.getByText(`Frase nueva de ${MARKUP}.`)).toBeVisible()
  await expect(visitor.getByText('NIF: B00000000')).toBeVisible()
})

test('page copy, a hero photo, a closure and what the shop needs reach the site', async ({ visit }) => {
  const [staff, visitor] = [await visit(shop, shop.staff), await visit(shop)]
  await visitor.goto('/')
  await openForm(staff, '/admin/web/textos')
  await staff.locator('#field-home__title').fill('Un titular nuevo')
  await field(staff, 'Elegir fotos').setInputFiles(onDisk('tienda.jpg', await smallPhoto()))
  await expect(staff.getByAltText('foto 1')).toBeVisible()
  await button(staff, 'Guardar').click()
  await expectToast(staff, 'Se actualizó con éxito')
  await api(staff, 'POST', '/globals/shop', {
    closures: [{ from: tomorrow, to: tomorrow, reason: 'Inventario.' }],
  })
  await visitor.reload()
  await expect(visitor.getByRole('heading', { level: 1 })).toHaveText('Un titular nuevo')
  await expect(visitor.locator('main header img[srcset]')).toHaveJSProperty('complete', true)
  await expect(visitor.getByText(/^Cerramos el .* Inventario\.$/)).toBeVisible()

  await api(staff, 'POST', '/globals/wanted', { sizes: ['6-9 meses'], seasons: ['otoño'] })
  expect(await html(visitor, '/vende-tu-ropa')).toMatch(/Qué necesitamos ahora.*6-9 meses.*Otoño/)
  await api(staff, 'POST', '/globals/wanted', { paused: true })
  for (const address of ['/', '/vende-tu-ropa']) {
    expect(await html(visitor, address)).toContain('Ahora mismo no recogemos ropa')
  }
})
