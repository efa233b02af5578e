import {
  api,
  button,
  clientByEmail,
  createBag,
  createClient,
  expect,
  expectToast,
  field,
  PHONE,
  test,
  useShop,
} from '../support/browser'

const shop = useShop({ sample: true })
const MARK = 'De ejemplo'
const NOTE = 'Si guardas algún cambio, pasa a ser tuyo'

test('samples are marked, and the ones that the owner edits outlive the trial', async ({ visit }) => {
  const page = await visit(shop, shop.staff)
  const row = (text) => page.getByRole('row').filter({ hasText: text })
  const idOf = async (collection, name, value) =>
    (await api(page, 'GET', `/${collection}?where[${name}][equals]=${value}`)).docs[0].id

  await test.step('a code is hers once she changes it', async () => {
    await page.goto(`/admin/collections/codes/${await idOf('codes', 'code', 'PJ1')}`)
    await expect(page.getByText(NOTE)).toBeVisible()
    await page.locator('#field-label').fill('Mi pijama')
    await button(page, 'Guardar').click()
    await expect(page.getByText(NOTE)).toBeHidden()
    await page.goto('/admin/collections/codes')
    await expect(row('PA1')).toContainText(MARK)
    await expect(row('Mi pijama')).not.toContainText(MARK)
  })

  await test.step('so is a product, but not one that is saved as it was', async () => {
    for (const [name, typed] of [
      ['Peto verde', 'Mi peto'],
      ['Pijama teja', 'Pijama teja'],
    ]) {
      await page.goto(`/admin/collections/products/${await idOf('products', 'name', name)}`)
      await page.locator('#field-name').fill(typed)
      await button(page, 'Actualizar Producto').click()
      await expectToast(page, 'Producto actualizado')
    }
    await expect(row('Pijama teja')).toContainText(MARK)
    await expect(row('Mi peto')).not.toContainText(MARK)
  })

  await test.step('clients and accounts are marked too, and a private link says that it is practice', async () => {
    const { id } = await createBag(page, await createClient(page, { name: 'Real de Verdad' }))
    await page.goto('/admin/collections/clients')
    await expect(row('Leire')).toContainText(MARK)
    await expect(row('Real de Verdad')).not.toContainText(MARK)
    await page.goto(`/admin/collections/clients/${(await clientByEmail(page, shop.family.email)).id}`)
    await expect(page.getByText(MARK, { exact: true })).toBeVisible()
    await page.goto('/admin/ajustes/usuarios')
    await expect(row(shop.family.email)).toContainText(MARK)

    await page.goto(`/admin/valoraciones/${id}`)
    const family = await visit(shop, null, PHONE)
    await family.goto(await field(page, 'Enlace privado').inputValue())
    await expect(family.getByText('esta valoración es de práctica')).toBeVisible()
  })

  await page.goto('/admin')
  await button(page, 'Borrar datos de ejemplo').click()
  await expect(page.getByRole('dialog')).toContainText('7 códigos de ejemplo y 13 productos de ejemplo')
  await button(page.getByRole('dialog'), 'Borrar').click()
  await expect(page.getByText('Tienda en pruebas.')).toHaveCount(0)
  expect((await api(page, 'GET', '/codes')).docs).toMatchObject([{ label: 'Mi pijama' }])
  expect((await api(page, 'GET', '/products')).docs).toMatchObject([{ name: 'Mi peto' }])
})
