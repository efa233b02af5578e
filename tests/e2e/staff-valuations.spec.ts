import {
  button,
  clientByEmail,
  createBag,
  DESKTOP,
  expect,
  expectAccessible,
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

const shop = useShop({ sample: true })
const confirm = (page, name) => button(page.getByRole('dialog'), name).click()

async function newBag(visit, fields = {}) {
  const page = await visit(shop, shop.staff)
  const bag = await createBag(page, await clientByEmail(page, 'leire.ejemplo@example.com'), fields)
  await page.goto(`/admin/valoraciones/${bag.id}`)
  return [page, bag]
}

test('the list searches, filters and counts', async ({ visit }) => {
  const page = await visit(shop, shop.staff)
  await page.goto('/admin')
  await page.getByRole('link', { name: 'Valoraciones', exact: true }).click()
  await expect(page.getByText('15 de 15 valoraciones')).toBeVisible()

  await page.getByPlaceholder('Buscar por número, cliente...').pressSequentially('goni')
  await expect(page.getByRole('rowheader')).toHaveText(['#13', '#11', '#4', '#1'])
  await field(page, 'Estado').selectOption('Pagadas')
  await expect(page.getByText('1 de 15 valoraciones')).toBeVisible()
  await page.reload()
  await expect(page.getByRole('rowheader')).toHaveText(['#1'])

  await page.waitForLoadState('networkidle')
  await page.context().setOffline(true)
  await field(page, 'Estado').selectOption('todos')
  await expectToast(page, 'Sin conexión con la tienda')
  await expect(page.getByRole('rowheader')).toHaveText(['#1'])
  await page.context().setOffline(false)
  await expect(page.getByRole('rowheader')).toHaveText(['#13', '#11', '#4', '#1'])
})

test('our screens are accessible at desktop, tablet and phone width', async ({ visit }) => {
  const page = await visit(shop, shop.staff)
  for (const [viewport, paths] of [
    [DESKTOP, ['', '/valoraciones/9']],
    [TABLET, ['/valoraciones', '/valoraciones/nueva', '/valoraciones/12']],
    [PHONE, ['/valoraciones/11']],
  ]) {
    await page.setViewportSize(viewport)
    for (const path of paths) {
      await page.goto(`/admin${path}`, { waitUntil: 'networkidle' })
      await expectAccessible(page, '.screen')
    }
  }
})

test('a new valuation explains bad input beside its field and loses nothing', async ({ visit }) => {
  const page = await visit(shop, shop.staff)
  await page.goto('/admin/valoraciones/nueva?cliente=1')
  await expect(page.getByText('Código: C-000001')).toBeVisible()
  await expect(button(page, 'Guardar')).toBeDisabled()
  await expect(button(page, 'Finalizar y enviar al cliente')).toBeDisabled()

  await typeLine(page, '19,999', '0', '')
  await button(page, 'Añadir Línea').click()
  await expect(field(page, 'PVP')).toHaveAccessibleDescription('Introduce un PVP válido')
  await expect(field(page, 'Cantidad')).toHaveAccessibleDescription('La cantidad debe ser al menos 1')
  await expect(field(page, 'Código')).toHaveAccessibleDescription('Selecciona un código')
  await expect(field(page, 'PVP')).toHaveValue('19,999')

  await typeLine(page, '19.99 €', '3', 'PA1')
  await field(page, 'Código').press('Enter')
  await expect(field(page, 'PVP')).toBeFocused()
  await field(page, 'Prendas recibidas').fill('2')
  await button(page, 'Finalizar y enviar al cliente').click()
  await expect(field(page, 'Prendas recibidas')).toHaveAccessibleDescription(/suman más prendas/)

  await page.reload()
  await expect(fact(page, 'Pago total al cliente')).toHaveText('18,95 €')
  await field(page, 'Prendas recibidas').fill('3')
  await field(page, 'Fecha').fill('31022026')
  await button(page, 'Guardar').click()
  await expect(field(page, 'Fecha')).toHaveAccessibleDescription(/no existe/)
  await field(page, 'Fecha').fill('28022026')
  await button(page, 'Guardar').click()
  await expectToast(page, 'Valoración en proceso de valoración')
  await expect(page.getByRole('row', { name: /28\/02\/2026/ })).toContainText('18,95 €')
})

test('a bag is received uncounted, counted, closed empty and reopened', async ({ visit }) => {
  const page = await visit(shop, shop.staff)
  await page.goto('/admin/valoraciones/nueva?cliente=2')
  await button(page, 'Recibir bolsa').click()
  await page
    .getByRole('row', { name: /Mikel.*Recibida/ })
    .getByRole('link')
    .click()
  await button(page, 'Contar prendas').click()
  await field(page, 'Prendas recibidas').fill('12')
  await button(page, 'Guardar').click()
  await expect(fact(page, 'Estado')).toHaveText('Prendas recibidas')

  await button(page, 'Cerrar sin prendas aceptadas').click()
  await confirm(page, 'Cerrar sin prendas aceptadas')
  await expect(region(page, 'Progreso')).toContainText('no se aceptó ninguna prenda')
  await expect(fact(page, 'En la tienda')).toHaveText('12')
  await button(page, 'Reabrir').click()
  await expect(fact(page, 'Estado')).toHaveText('Prendas recibidas')
})

test('lines are added, edited and deleted, and a dropped connection keeps what was typed', async ({
  visit,
}) => {
  const [page] = await newBag(visit, { intent: 'save', lines: [{}] })
  const total = fact(page, 'Pago total al cliente')
  await button(page, 'Editar la línea PA1').click()
  await field(page.getByRole('dialog'), 'Cantidad').fill('3')
  await confirm(page, 'Guardar línea')
  await expect(total).toHaveText('18,95 €')

  await typeLine(page, '2,50', '1', 'BB2')
  await page.context().setOffline(true)
  await button(page, 'Añadir Línea').click()
  await expect(page.getByText('No hay conexión')).toBeVisible()
  await expect(total).toHaveText('19,64 €')
  await page.context().setOffline(false)
  await expectToast(page, 'Línea añadida y totales actualizados')

  await button(page, 'Eliminar la línea PA1').click()
  await expect(page.getByRole('dialog')).toHaveAccessibleName(
    '¿Estás seguro de que quieres eliminar esta línea?',
  )
  await confirm(page, 'Eliminar')
  await expect(total).toHaveText('0,69 €')

  await field(page, 'Notas').fill('<b>Ojo</b> con el abrigo')
  await button(page, 'Guardar Notas').click()
  await expectToast(page, 'Notas guardadas')
  await button(page, 'Finalizar y enviar al cliente').click()
  await expect(fact(page, 'Estado')).toContainText('Resumen Listo')
  await page.reload()
  await expect(field(page, 'Notas')).toHaveValue('<b>Ojo</b> con el abrigo')
  await expect(field(page, 'PVP')).toHaveCount(0)
})

test("staff record the family's answer, pay in cash, undo it and close without payment", async ({
  visit,
}) => {
  const [page] = await newBag(visit)
  await button(page, 'Teléfono').click()
  await button(page, 'La familia acepta').click()
  await expect(region(page, 'Historial').getByRole('listitem').first()).toContainText(
    /Oferta aceptada.*Teléfono/,
  )
  await expect(fact(page, 'Forma de pago')).toHaveText('Sin elegir')

  await button(page, 'Marcar como Pagada').click()
  await expect(page.getByRole('group', { name: 'Forma de pago' })).toContainText(
    'Elige antes la forma de pago',
  )
  await button(page, 'Transferencia bancaria').click()
  await field(page, 'IBAN').fill('FR14 2004 1010 0505 0001 3M02 606')
  await expect(button(page, 'Marcar como Pagada')).toBeDisabled()
  await button(page, 'Guardar IBAN').click()
  await expect(fact(page, 'IBAN')).toHaveText('FR14 2004 1010 0505 0001 3M02 606')
  await button(page, 'Efectivo en tienda').click()
  await expect(fact(page, 'IBAN')).toHaveCount(0)
  await button(page, 'Marcar como Pagada').click()
  await button(page, 'Desmarcar como Pagada').click()
  await confirm(page, 'Desmarcar')
  await expect(region(page, 'Pagos')).toContainText('Anulado')
  await expect(button(page, 'Eliminar Valoración')).toHaveCount(0)

  await button(page, 'Cerrar sin cobro').click()
  await confirm(page, 'Cerrar sin cobro')
  await button(page, 'Deshacer el cierre sin cobro').click()
  await button(page, 'Corregir oferta').click()
  await confirm(page, 'Corregir oferta')
  await expect(fact(page, 'Estado')).toHaveText('En valoración')
})

test('a rejection asks again about recycling, and hand-overs are counted', async ({ visit }) => {
  const [page] = await newBag(visit)
  await expect(button(page, 'Reciclada')).toBeDisabled()
  await button(page, 'Reciclar').click()
  await button(page, 'La familia rechaza').click()
  await confirm(page, 'Registrar el rechazo')
  await expect(fact(page, 'En la tienda')).toHaveText('5')
  await expect(button(page, 'Reciclada')).toBeDisabled()

  await field(page, 'Prendas que salen').fill('6')
  await button(page, 'Entregada').click()
  await expect(field(page, 'Prendas que salen')).toHaveAccessibleDescription(
    'No quedan tantas prendas por devolver',
  )
  await field(page, 'Prendas que salen').fill('2')
  await button(page, 'Entregada').click()
  await button(page, 'Reciclar').click()
  await button(page, 'Reciclada').click()
  await confirm(page, 'Sí, recicladas')
  await expect(region(page, 'Prendas por devolver').getByRole('definition')).toHaveText(['0', '2', '3'])
  await expect(button(page, 'Reabrir')).toHaveCount(0)
})

test('the counter objects to too much cash as soon as it is chosen', async ({ visit }) => {
  const [page] = await newBag(visit, { lines: [{ price: '3200' }] })
  await button(page, 'La familia está aquí').click()
  await button(page.getByRole('dialog'), 'Efectivo en tienda').click()
  await expect(page.getByRole('dialog')).toContainText('La ley no permite pagar en efectivo 1.000 € o más')
})

test('only an offer past its date can be closed without an answer', async ({ visit }) => {
  const [page] = await newBag(visit)
  await expect(button(page, 'Corregir oferta')).toBeEnabled()
  await expect(button(page, 'Cerrar sin respuesta')).toHaveCount(0)
  await page.goto('/admin/valoraciones/8')
  await button(page, 'Cerrar sin respuesta').click()
  await confirm(page, 'Cerrar sin respuesta')
  await expect(fact(page, 'Estado')).toContainText('Caducada')
})

test('a deleted valuation, like any address that is none, is not found', async ({ visit }) => {
  const [page, { id }] = await newBag(visit)
  await button(page, 'Eliminar Valoración').click()
  await expect(page.getByRole('dialog')).toHaveAccessibleName('¿Eliminar valoración?')
  await confirm(page, 'Eliminar')
  await expectToast(page, 'Valoración eliminada')
  await expect(page).toHaveURL('/admin/valoraciones')

  await page.goto(`/admin/valoraciones/${id}`)
  await expect(page.getByRole('heading', { name: 'Valoración no encontrada' })).toBeVisible()
  for (const address of ['abc', '99999999999999999999', '1.5', '%00']) {
    const html = await (await page.request.get(`/admin/valoraciones/${address}`)).text()
    expect(html, address).toMatch(/<h1[^>]*>Valoración no encontrada</)
  }
  for (const address of [
    'clientes/abc',
    'clientes/99999999999',
    'valoraciones?pagina=2147483647&estado=x&q=%00',
    'collections/valuations/1',
  ]) {
    expect((await page.request.get(`/admin/${address}`)).status(), address).toBeLessThan(500)
  }
})

test('the sample data is removed after a dialog with the counts', async ({ visit }) => {
  const page = await visit(shop, shop.staff)
  await page.goto('/admin')
  await button(page, 'Borrar datos de ejemplo').click()
  await expect(page.getByRole('dialog')).toContainText(/\d+ valoraciones.*9 clientes de ejemplo/)
  await confirm(page, 'Borrar')
  await expect(page.getByText('Tienda en pruebas.')).toHaveCount(0)
  await page.goto('/admin/valoraciones')
  await expect(page.getByText('0 de 0 valoraciones')).toBeVisible()
})
