import {
  api,
  button,
  clientByEmail,
  createBag,
  DESKTOP,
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
const tiles = (page) => page.getByRole('list', { name: 'Tu impacto' }).getByRole('listitem')

test('every section is accessible, and the menu of a phone works by keyboard', async ({ visit }) => {
  const [page, staff] = [await visit(shop, shop.family, PHONE), await visit(shop, shop.staff, PHONE)]
  await api(staff, 'POST', '/globals/shop', { whatsapp: '600 00 00 99', email: 'hola@example.com' })
  await page.goto('/cuenta')
  await expect(region(page, 'Pendiente de ti')).toContainText('Tienes una oferta de 46,81 €')

  for (const name of ['Tus valoraciones', 'Datos de cuenta', 'Contraseña', 'Contacto', 'Tu impacto']) {
    await expect(button(page, 'Menú de tu cuenta')).toBeEnabled()
    await button(page, 'Menú de tu cuenta').press('Enter')
    await expect(page.getByRole('link', { name: 'Admin Panel' })).toHaveCount(0)
    await page.getByRole('dialog').getByRole('link', { name }).press('Enter')
    await expect(page.getByRole('main').getByRole('heading', { name, exact: true })).toBeVisible()
    await expect(page.getByRole('dialog')).toHaveCount(0)
    await expectAccessible(page)
    if (name === 'Contacto') {
      await expect(
        page.getByRole('main').getByRole('link', { name: 'Escribir por WhatsApp' }),
      ).toHaveAttribute('href', /^https:\/\/wa\.me\/34600000099\?text=Hola%2C%20soy%20Ane/)
    }
  }
  await expect(page).toHaveURL('/cuenta')

  await page.goto('/cuenta?section=admin')
  await expect(page.getByText('Valoraciones (Admin)')).toHaveCount(0)
  for (const path of ['/cuenta', '/cuenta?section=admin']) {
    await staff.goto(path)
    await expectAccessible(staff)
  }
  await expect(region(staff, 'Valoraciones (Admin)').getByRole('rowheader')).toHaveCount(15)
  await button(staff, 'Crear datos de ejemplo').click()
  await expectToast(staff, 'ya están creados')
})

test('impact counts what is accepted, by factors that staff save on leaving each field', async ({
  visit,
}) => {
  const [page, staff] = [await visit(shop, shop.family, PHONE), await visit(shop, shop.staff)]
  const client = await clientByEmail(staff, shop.family.email)
  const { id } = await createBag(staff, client, { receivedCount: 22, lines: [{ quantity: 22 }] })
  await page.goto(`/cuenta/valoracion/${id}`)
  await button(page, 'Aceptar valoración').click()
  await expect(region(page, 'Forma de pago')).toBeVisible()
  // 22 garments and 38,15 € paid in the sample data, and 22 more garments not paid yet.
  await page.goto('/cuenta')
  await expect(tiles(page)).toHaveText([
    /^44 prendas con segunda vida/,
    /118\.800\sL.*792 bañeras/,
    /264\skg.*2\.200 km/,
    /38,15\s€/,
    /Familias ayudadas1Faltan 6 prendas/,
  ])
  await expect(page.getByText('Ajustes de impacto')).toHaveCount(0)

  await staff.goto('/cuenta')
  await field(staff, 'Prendas por familia').fill('0')
  await staff.keyboard.press('Shift+Tab')
  await expect(field(staff, 'Prendas por familia')).toHaveAccessibleDescription(/entre 1 y/)
  for (const [label, value] of Object.entries({
    'Agua por prenda (litros)': '300',
    'CO₂ por prenda (kg)': '0,5',
    'Prendas por familia': '10',
  })) {
    await field(staff, label).fill(value)
    await field(staff, label).blur()
  }
  await expectToast(staff, 'Configuración actualizada')
  await expect
    .poll(() => api(staff, 'GET', '/globals/impact'))
    .toMatchObject({ litresPerGarment: 300, co2GramsPerGarment: 500, garmentsPerFamily: 10 })
  await page.reload()
  await expect(tiles(page)).toHaveText([/^44/, /13\.200\sL/, /22\skg/, /38,15/, /Familias ayudadas4/])
})

test('the password changes only with the current one, and signing out ends the session', async ({
  visit,
}) => {
  const page = await visit(shop, shop.family, DESKTOP)
  await page.goto('/perfil')
  await expect(page).toHaveURL('/cuenta?section=datos')
  await page.getByRole('link', { name: 'Contraseña' }).click()
  async function change(current, password) {
    await field(page, 'Contraseña actual').fill(current)
    await field(page, 'Nueva contraseña').fill(password)
    await field(page, 'Repite la nueva contraseña').fill(password)
    await button(page, 'Cambiar contraseña').click()
  }
  await change(shop.family.password, 'siete-7')
  await expect(field(page, 'Nueva contraseña')).toHaveAccessibleDescription(/al menos 8 caracteres/)
  await change('no es esta', 'ocho-letras')
  await expect(field(page, 'Contraseña actual')).toHaveAccessibleDescription(
    'La contraseña actual no es correcta',
  )
  await change(shop.family.password, 'ocho-letras')
  await expectToast(page, '¡Contraseña actualizada exitosamente!')
  await expect(field(page, 'Nueva contraseña')).toHaveValue('')

  const cookies = await page.context().cookies()
  await button(page, 'Cerrar sesión').click()
  await expect(page.getByText('Sesión cerrada')).toBeVisible()
  await expect(page).toHaveURL('/')
  await page.context().addCookies(cookies)
  await page.goto('/cliente')
  await expect(page).toHaveURL('/auth')
})
