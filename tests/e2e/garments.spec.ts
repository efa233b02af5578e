import { randomUUID } from 'node:crypto'

import {
  api,
  button,
  createBag,
  createClient,
  expect,
  expectAccessible,
  expectToast,
  fact,
  field,
  PHONE,
  region,
  test,
  useShop,
} from '../support/browser'
import { readPdf } from '../support/pdf'
import { callAction } from '../support/sessions'

const shop = useShop()
const link = (scope, name) => scope.getByRole('link', { name })

async function printed(page, name) {
  return readPdf(await (await page.request.get(await link(page, name).getAttribute('href'))).body())
}

test('stock without a bag is tagged, marked down, found by its tag, held and sold', async ({ visit }) => {
  const page = await visit(shop, shop.staff)
  const dialog = page.getByRole('dialog')
  await api(page, 'POST', '/codes', { code: 'PA1', label: 'Pantalón', costBp: 4000 })

  await page.goto('/admin/prendas')
  await link(page, 'Prendas sin bolsa').click()
  await button(page, 'Añadir').click()
  await expect(page.getByText('Elige un código')).toBeVisible()
  await field(page, 'Código').selectOption('PA1')
  await field(page, 'Precio').fill('14,95')
  await field(page, 'Cantidad').fill('3')
  await field(page, 'Talla').selectOption('6-9 meses')
  await button(page, 'Añadir').click()
  await expect(link(page, 'Imprimir 3 etiquetas')).toBeVisible()
  await field(page, 'Precio').fill('5')
  await field(page, 'Cantidad').fill('30')
  await field(page, 'Cantidad').press('Enter')
  await button(page.getByRole('listitem').filter({ hasText: '30 ×' }), 'Anular').click()
  await button(dialog, 'Anular').click()
  expect(await printed(page, 'Imprimir 3 etiquetas')).toHaveLength(3)

  await page.setViewportSize(PHONE)
  await link(page, 'Volver').click()
  await expect(button(page, 'Buscar')).toBeEnabled()
  await field(page, 'Marcar G0000002').check()
  await expectAccessible(page, 'main')
  await button(page, 'Rebajar 1 prenda').click()
  await button(dialog, 'Rebajar').click()
  await expect(page).toHaveURL(/ver=etiquetas/)
  const [{ text, symbols }, ...more] = await printed(page, 'Imprimir 1 etiqueta')
  expect([text, more]).toEqual([expect.stringContaining('Antes 14,95 € -53 % 7,00 €'), []])

  await page.goto('/admin/collections/clients')
  await expect(async () => {
    await page.locator('.search-filter input').fill('', { timeout: 1000 })
    await page.keyboard.type(`${symbols[0][1]}\n`)
    await page.waitForURL(/\/admin\/prendas\/2$/, { timeout: 5000 })
  }).toPass()
  await expect(fact(page, 'Coste')).toHaveText('Desconocido')

  await button(page, 'Reservar').click()
  await field(dialog, 'Para quién').fill('Maite')
  await button(dialog, 'Reservar').click()
  await expect(region(page, 'Situación')).toContainText('reservada para Maite')
  await button(page, 'Vender').click()
  await expect(dialog).toContainText('Maite')
  await field(dialog, 'Precio de venta').fill('6,5')
  await button(dialog, 'Vender de todos modos').click()
  await expectToast(page, 'Vendida por 6,50')
  await expect(region(page, 'Historial').getByRole('listitem').first()).toContainText('Vendida')
  await expectAccessible(page, 'main')

  const bag = await createBag(page, await createClient(page), { lines: [{ quantity: 2 }] })
  await page.goto(`/admin/valoraciones/${bag.id}/etiquetas`)
  await button(page, 'Prenda a prenda').click()
  await expect(page.getByRole('row').filter({ hasText: 'Aún de la familia' })).toHaveCount(2)

  await page.goto(`/admin/valoraciones/${bag.id}`)
  await button(page, 'La familia acepta').click()
  await expectToast(page, 'Aceptación registrada')
  await button(page, 'Corregir oferta').click()
  await expect(dialog).toContainText('sus prendas salen de la web')
})

test('a dialog that another device has overtaken shows what is stored now, and saves on the next try', async ({
  visit,
}) => {
  const [page, other] = [await visit(shop, shop.staff), await visit(shop, shop.staff)]
  const dialog = (on) => on.getByRole('dialog')
  await api(page, 'POST', '/codes', { code: 'BO1', label: 'Body', costBp: 4000 })
  const loose = { uid: randomUUID(), code: 'BO1', priceCents: '15', quantity: '1' }
  await callAction(page, `${shop.url}/admin/prendas`, 'makeLooseGarmentsAction', loose)
  const [{ id }] = (await api(page, 'GET', '/garments?where[kind][equals]=Body')).docs

  async function typeAndSave(on, values) {
    for (const [label, value] of Object.entries(values)) await field(dialog(on), label).fill(value)
    await button(dialog(on), 'Guardar').click()
  }
  for (const each of [page, other]) {
    await each.goto(`/admin/prendas/${id}`)
    await button(each, 'Cambiar precio').click()
  }
  await typeAndSave(other, { Precio: '12' })
  await expectToast(other, 'Ahora cuesta 12,00')
  await typeAndSave(page, { Precio: '11' })
  await expect(field(dialog(page), 'Precio')).toHaveAccessibleDescription(/ha cambiado: ahora es 12,00/)
  await typeAndSave(page, {})
  await expectToast(page, 'Ahora cuesta 11,00')

  for (const each of [page, other]) await button(each, 'Editar datos').click()
  await typeAndSave(other, { Marca: 'Suya', 'Clase de prenda': 'Peto' })
  await expectToast(other, 'Prenda actualizada')
  await typeAndSave(page, { Marca: 'Mía' })
  await expect(field(dialog(page), 'Marca')).toHaveAccessibleDescription(/ahora dice «Suya»/)
  await expect(field(dialog(page), 'Clase de prenda')).toHaveValue('Peto')
  await typeAndSave(page, {})
  await expectToast(page, 'Prenda actualizada')
  expect(await api(page, 'GET', `/garments/${id}`)).toMatchObject({
    priceCents: 1100,
    brand: 'Mía',
    kind: 'Peto',
  })
})

test('after Back, a search box says what its list shows', async ({ visit }) => {
  const page = await visit(shop, shop.staff)
  for (const [address, label] of [
    ['/admin/prendas?q=body', 'Buscar prendas'],
    ['/admin/ajustes/usuarios?q=body', 'Buscar cuentas'],
  ]) {
    await page.goto(address)
    await field(page, label).fill('nada')
    await field(page, label).press('Enter')
    await page.waitForURL(/q=nada/)
    await page.goBack({ waitUntil: 'networkidle' })
    await expect(field(page, label)).toHaveValue('body')
  }
})
