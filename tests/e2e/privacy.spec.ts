import {
  button,
  clientByEmail,
  createClient,
  download,
  expect,
  expectAccessible,
  expectToast,
  field,
  PHONE,
  region,
  test,
  useShop,
} from '../support/browser'
import { readPdfText } from '../support/pdf'

const shop = useShop({ sample: true })

async function dataFile(page, name) {
  const file = await download(page.getByRole('link', { name }))
  expect(file.name).toMatch(/^mis-datos-\d{4}-\d\d-\d\d\.(pdf|json)$/)
  return file.buffer
}

async function askForErasure(page, password) {
  await field(page, 'Tu contraseña').fill(password)
  await button(page, 'Sí, borrar mis datos').click()
}

test('a family downloads its data, asks for erasure, is told what it waits for, and thinks again', async ({
  visit,
}) => {
  const [page, staff] = [await visit(shop, shop.family, PHONE), await visit(shop, shop.staff)]
  await page.goto('/legal/privacidad')
  await page.getByRole('article').getByRole('link', { name: 'Privacidad' }).click()

  const data = JSON.parse(await dataFile(page, 'Descargar en JSON'))
  const [first, ...rest] = await readPdfText(await dataFile(page, 'Descargar en PDF'))
  expect(data['Tu cuenta en la web'].Email).toBe(shop.family.email)
  expect(first).toContain(`Email ${shop.family.email}`)
  expect(rest.join(' ')).toMatch(/\d\d\/\d\d\/\d{4} \d\d:\d\d Bolsa recibida/)

  await button(page, 'Borrar mis datos').click()
  await askForErasure(page, 'otra')
  await expect(page.getByRole('dialog')).toContainText('La contraseña no es correcta')
  await expectAccessible(page)
  await askForErasure(page, shop.family.password)
  await expect(region(page, 'Vamos a borrar tus datos')).toContainText('falta tu respuesta a la oferta')

  await staff.goto('/admin')
  await region(staff, 'Borrados de datos').getByRole('link', { name: 'Ver ficha' }).click()
  await expect(region(staff, 'Sus datos personales')).toContainText(
    'La familia pidió el borrado desde su cuenta',
  )
  expect(JSON.parse(await dataFile(staff, 'Descargar en JSON'))['Tus valoraciones']).toEqual(
    data['Tus valoraciones'],
  )

  await button(page, 'Ya no quiero borrarlos').click()
  await expectToast(page, 'conservamos tus datos')

  const { id, erasureAskedOn } = await clientByEmail(staff, shop.family.email)
  expect(erasureAskedOn).toBeNull()
  expect((await page.request.get(`/api/clients/${id}/datos.json`)).status()).toBe(403)
})

test('with nothing open, a family is erased and signed out at once, and staff can do the same', async ({
  visit,
}) => {
  const [page, staff] = [await visit(shop, shop.family, PHONE), await visit(shop, shop.staff)]
  // Unlinked, the sample account has no valuation to wait for.
  await staff.goto(`/admin/ajustes/usuarios?q=${shop.family.email}`)
  await button(staff, 'Desvincular').click()
  await button(staff.getByRole('dialog'), 'Desvincular').click()
  await expect(staff.getByRole('link', { name: 'Sus datos' })).toBeVisible()

  await page.goto('/cuenta?section=privacidad')
  await button(page, 'Borrar mis datos').click()
  await askForErasure(page, shop.family.password)
  await expect(page.getByText('Hemos borrado tu cuenta y tus datos')).toBeVisible()
  await page.goto('/cuenta/datos/mis-datos.json')
  await expect(page).toHaveURL('/auth?next=%2Fcuenta%3Fsection%3Dprivacidad')

  const { id } = await createClient(staff, { name: 'Zuriñe Quixano' })
  await staff.goto(`/admin/clientes/${id}`)
  await button(staff, 'Borrar sus datos').click()
  await button(staff.getByRole('dialog'), 'Borrar sus datos').click()
  await expect(region(staff, 'Ficha del cliente')).toContainText('Sus datos se borraron el')
  await expect(staff.locator('body')).not.toContainText('Quixano')
  await expect(button(staff, 'Editar')).toHaveCount(0)
  expect((await staff.request.get(`/api/clients/${id}/datos.pdf`)).status()).toBe(410)
})
