import {
  api,
  button,
  createClient,
  DESKTOP,
  expect,
  expectToast,
  fact,
  field,
  PHONE,
  region,
  TABLET,
  test,
  typeLine,
  useShop,
} from '../support/browser'
import { input, typeAndPause } from '../support/generated-forms'

const shop = useShop()
test.describe.configure({ mode: 'serial' })

async function saveAndExpect(scope, ...complaints) {
  await button(scope, 'Guardar').click()
  for (const text of complaints) await expect(scope.getByText(text).last()).toBeVisible()
}

test('a client is created by the rules, and the sheet is read-only until «Editar»', async ({ visit }) => {
  const page = await visit(shop, shop.staff)
  await page.goto('/admin/clientes/nuevo', { waitUntil: 'networkidle' })
  await typeAndPause(input(page, 'Nombre'), 'Iñaki <b>Prueba</b>')
  await typeAndPause(input(page, 'Código postal'), '1001')
  await saveAndExpect(
    page,
    'El domicilio es obligatorio',
    'El código postal debe tener 5 dígitos',
    'El email es obligatorio',
  )

  for (const [label, value] of Object.entries({
    Domicilio: 'Calle 1',
    'Código postal': '01001',
    Teléfono: '688 12 34 56',
    Contacto: 'Iñaki',
  })) {
    await input(page, label).fill(value)
  }
  await page.getByLabel('No tiene email').check()
  await page.getByLabel('Cumpleaños').pressSequentially('19101990')
  await button(page, 'Guardar').click()
  await expectToast(page, 'Cliente creado')
  await expect(region(page, 'Ficha del cliente')).toContainText('Iñaki <b>Prueba</b>')
  await expect(fact(page, 'Código')).toHaveText('C-000001')
  await expect(fact(page, 'Cumpleaños')).toHaveText('19/10/1990')
  await expect(page.getByRole('textbox')).toHaveCount(0)

  for (const contact of ['Su madre', 'Su abuela']) {
    await button(page, 'Editar').click()
    await expect(input(page, 'Código')).toBeDisabled()
    if (contact === 'Su abuela') await expect(input(page, 'Contacto')).toHaveValue('Su madre')
    await input(page, 'Contacto').fill(contact)
    await button(page, 'Guardar').click()
    await expect(fact(page, 'Contacto')).toHaveText(contact)
  }
})

test('the next number is set from its own address', async ({ visit }) => {
  const page = await visit(shop, shop.staff)
  await page.goto('/admin/ajustes/numeracion', { waitUntil: 'networkidle' })
  await typeAndPause(page.getByLabel('Próximo número'), '0')
  await saveAndExpect(page, 'El número debe ser un entero positivo mayor a 0')
  await page.getByLabel('Próximo número').fill('151')
  await button(page, 'Guardar').click()
  await expectToast(page, 'Se actualizó')
})

test('with no codes yet the line form offers to create one, and keeps what was typed', async ({ visit }) => {
  const page = await visit(shop, shop.staff)
  await page.goto('/admin/clientes/1')
  await page.getByRole('link', { name: 'Crear Valoración' }).click()
  await expect(page).toHaveURL('/admin/valoraciones/nueva?cliente=1')
  await expect(field(page, 'Número')).toHaveValue('151')
  await field(page, 'Prendas recibidas').fill('9')

  await button(page, 'Crear el primer código').click()
  const drawer = page.getByRole('dialog')
  await typeAndPause(input(drawer, 'Código'), 'pj1')
  await typeAndPause(input(drawer, 'Etiqueta'), 'Pijama')
  await typeAndPause(input(drawer, 'Porcentaje Coste'), '32,5')
  await saveAndExpect(drawer, 'El porcentaje debe ser un número entre 0 y 1')
  await input(drawer, 'Porcentaje Coste').fill('0,325')
  await expect(drawer.getByText('32,5 %')).toBeVisible()
  await button(drawer, 'Guardar').click()
  await expect(drawer).toHaveCount(0)

  await typeLine(page, '8', '2', 'PJ1')
  await button(page, 'Añadir Línea').click()
  await expect(fact(page, 'Total prendas')).toHaveText('2 de 9')
  await button(page, 'Guardar').click()
  await expect(page.getByRole('row', { name: /#151/ })).toContainText('4,11 €')

  await page.goto('/admin')
  await expect(region(page, 'Por valorar')).toBeVisible()
  await expect(region(page, 'Datos de ejemplo'), 'it is too late for them').toHaveCount(0)

  await page.goto('/admin/ajustes/codigos')
  await expect(page.getByRole('row', { name: /PJ1/ })).toContainText('32,5 %')
  await button(page, 'Eliminar').click()
  const question = page.getByRole('dialog', { name: '¿Estás seguro de que quieres eliminar este código?' })
  await button(question, 'Eliminar').click()
  await expect(page.getByRole('row', { name: /PJ1/ })).toHaveCount(0)
})

test('the client list finds a phone however it is spaced, with the real count of valuations', async ({
  visit,
}) => {
  const page = await visit(shop, shop.staff)
  await createClient(page)
  await page.goto('/admin/clientes', { waitUntil: 'networkidle' })
  await page.getByPlaceholder(/^Buscar por/).fill('6881234 56')
  await expect(page.getByRole('link', { name: 'Ver Ficha' })).toHaveCount(1)
  await expect(page.locator('td.cell-valuationCount')).toHaveText('1')
  await page.getByRole('link', { name: 'Ver Ficha' }).click()
  await expect(region(page, 'Valoraciones (1)').getByRole('rowheader')).toHaveText('#151')
})

test('a long list of valuations is paged', async ({ visit }) => {
  const page = await visit(shop, shop.staff)
  for (let n = 0; n < 25; n += 1) {
    await api(page, 'POST', '/valuations/new', {
      uid: `paged-valuation-${n}`,
      intent: 'save',
      client: 1,
      date: '2026-01-05',
      receivedCount: 1,
      lines: [],
    })
  }
  await page.goto('/admin/valoraciones')
  await expect(page.getByRole('rowheader')).toHaveCount(25)
  await page.getByRole('link', { name: 'Siguiente' }).click()
  await expect(page.getByRole('rowheader')).toHaveText(['#151'])
})

test('a screen stays where it is while its scripts start, so a first tap lands where it was aimed', async ({
  visit,
}) => {
  const page = await visit(shop, shop.staff)
  await page.addInitScript(() => {
    const { document, requestAnimationFrame } = globalThis
    globalThis.places = new Set()
    const look = () => {
      const box =
        document.querySelector('.pager') &&
        document.querySelector('.template-default__wrap').getBoundingClientRect()
      if (box) globalThis.places.add(`${box.x} ${box.width}`)
      requestAnimationFrame(look)
    }
    look()
  })
  for (const [viewport, place] of [
    [DESKTOP, '220 1060'],
    [TABLET, '0 820'],
  ]) {
    await page.setViewportSize(viewport)
    await page.goto('/admin/valoraciones')
    await expect(page.locator('.template-default--nav-animate')).toBeVisible()
    expect(await page.evaluate(() => [...globalThis.places])).toEqual([place])
  }
  await page.locator('.nav-toggler:visible').click()
  await page.getByRole('link', { name: 'Recepción' }).click()
  await expect(page).toHaveURL('/admin/recepcion')
  await expect(page.getByRole('link', { name: 'Recepción' })).toBeHidden()
})

test('on a phone a table becomes cards, with every action in view', async ({ visit }) => {
  const page = await visit(shop, shop.staff, PHONE)
  for (const address of ['/admin/valoraciones', '/admin/valoraciones/1', '/admin/ajustes/usuarios']) {
    await page.goto(address)
    const hidden = await page.locator('.data-table').evaluate((box) => box.scrollWidth - box.clientWidth)
    expect(hidden, address).toBe(0)
  }
})

test("Payload's own tooltips and labels are in Spanish, and the sidebar shows where staff are", async ({
  visit,
}) => {
  const page = await visit(shop, shop.staff)
  await page.goto('/admin/collections/legal-texts/1')
  await expect(button(page, 'Tipo de párrafo').first()).toBeVisible()
  await expect(page.getByLabel('Arrastra para mover').first()).toBeAttached()
  const entry = page.locator('.sidebar').getByRole('link', { name: 'Ajustes' })
  await expect(entry).toHaveAttribute('aria-current', 'page')

  await entry.click()
  await region(page, 'La web').getByRole('link', { name: 'Textos legales' }).click()
  await expect(page.getByRole('checkbox', { name: 'Marcar todas las filas' })).toBeVisible()
  await expect(page.locator('input[title]')).toHaveCount(0)
})

test('staff can work under another name for the same machine, and sign out', async ({ visit }) => {
  const page = await visit({ url: shop.url.replace('localhost', '127.0.0.1') }, shop.staff)
  await page.goto('/admin/ajustes/precios', { waitUntil: 'networkidle' })
  await page.getByLabel('Días para responder').fill('20')
  await button(page, 'Guardar').click()
  await expectToast(page, 'Se actualizó')
  await button(page, 'Cerrar sesión').click()
  await page.waitForURL('/')
  await page.goto('/admin')
  await expect(page).toHaveURL(/\/auth/)
})
