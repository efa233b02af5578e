import { read } from 'hucre'

import {
  button,
  download,
  expect,
  expectAccessible,
  expectToast,
  fact,
  field,
  PHONE,
  region,
  TABLET,
  test,
  useShop,
} from '../support/browser'

const shop = useShop({ sample: true })

const rowsOf = async (control) => (await read((await download(control)).buffer)).sheets[0].rows

test('the owner sees what she is short of, asks for it on the web, and takes a period to the accountant', async ({
  visit,
}) => {
  const page = await visit(shop, shop.staff)
  await page.goto('/admin')
  await page.getByRole('link', { name: 'Informes' }).click()
  await expect(region(page, 'Deja de comprar')).toContainText('Talla 0-3 meses')
  await expect(region(page, 'Te falta')).toContainText('Talla 24-36 meses')
  await expect(region(page, 'Mes a mes').getByRole('listitem')).toHaveCount(12)
  await expect(fact(page, 'Se vende')).toContainText(/\d\d\s%/)
  await expectAccessible(page, 'main')

  await page.getByRole('button', { name: /^Pedir est/ }).click()
  await button(page, 'Añadir').click()
  await expectToast(page, 'La web ya pide esas tallas')
  await expect(region(page, 'Te falta')).toContainText('La web ya pide estas tallas')

  await page.getByRole('link', { name: 'Mes pasado' }).click()
  await expect(region(page, 'Mes a mes')).toBeHidden()
  const summary = Object.fromEntries(await rowsOf(page.getByRole('link', { name: 'Este informe' })))
  await expect(fact(page, 'Ingresos')).toContainText(`${summary.Vendidas} prendas vendidas`)
  expect(await rowsOf(page.getByRole('link', { name: 'Inventario' }))).toHaveLength(summary.Quedan + 1)

  await field(page, 'Al cerrar el día').fill('01/01/2001')
  await button(page, 'Ver ese día').click()
  await expect(region(page, 'Lo que hay en la tienda')).toContainText('0 prendas')
  await expect(fact(page, 'Ingresos')).toContainText(`${summary.Vendidas} prendas vendidas`)

  await field(page, 'Hasta').fill('31/02/2026')
  await button(page, 'Ver').click()
  await expect(page.getByText('Esa fecha no existe')).toBeVisible()
  await expect(field(page, 'Hasta')).toHaveValue('31/02/2026')

  await page.getByRole('link', { name: 'Últimos 12 meses' }).click()
  await expect(region(page, 'Mes a mes')).toBeVisible()
  for (const size of [TABLET, PHONE]) {
    await page.setViewportSize(size)
    await expectAccessible(page, 'main')
  }

  const family = await visit(shop, shop.family, PHONE)
  await family.goto('/cuenta')
  await expect(family.getByText(/^\d+ ya han encontrado un nuevo hogar/)).toBeVisible()
  await family.goto('/vende-tu-ropa')
  await expect(family.getByRole('main')).toContainText('24-36 meses')
})

test('a shop with no sales reads only of its purchases', async ({ visit }) => {
  const page = await visit(shop, shop.staff)
  await page.goto('/admin')
  await button(page, 'Borrar datos de ejemplo').click()
  await button(page.getByRole('dialog'), 'Borrar').click()
  await expect(page.getByText('Tienda en pruebas.')).toHaveCount(0)

  await page.goto('/admin/informes')
  await expect(page.getByRole('main').getByRole('term')).toHaveText(['Comprado', 'Pagado a familias'])
  await expect(page.getByRole('main').getByRole('heading')).toHaveText(['Informes', 'Descargar en Excel'])
})
