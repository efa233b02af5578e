// What is around every screen: the sidebar, the settings, the search and moving with no network.
import {
  api,
  expect,
  expectAccessible,
  expectToast,
  field,
  PHONE,
  region,
  test,
  useShop,
} from '../support/browser'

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
