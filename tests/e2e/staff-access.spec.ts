import { codeOf } from '../support/authenticator'
import {
  api,
  button,
  expect,
  expectAccessible,
  expectToast,
  fact,
  field,
  PHONE,
  region,
  signIn,
  TABLET,
  test,
  useShop,
} from '../support/browser'

const shop = useShop({ sample: true })
/** A sample valuation whose offer awaits an answer. */
const SENT = 8

test('an assistant sees only her own work, and serves a family without paying', async ({ visit }) => {
  const page = await visit(shop, shop.assistant)
  await page.goto('/admin')
  await expect(page.getByRole('navigation', { name: 'Gestión de la tienda' })).not.toContainText(
    /Pagos|Informes|Ajustes/,
  )
  await expect(region(page, 'Por valorar')).toBeVisible()
  await expect(page.getByRole('main')).not.toContainText(
    /pagar|Primeros pasos|instaló|Datos de ejemplo|Copias/,
  )

  await page.goto('/admin/pagos')
  await expect(page.getByRole('heading', { name: 'Esa pantalla es de administración' })).toBeVisible()

  await page.setViewportSize(TABLET)
  await page.goto(`/admin/valoraciones/${SENT}`)
  await button(page, 'La familia está aquí').click()
  await expect(page.getByRole('dialog')).not.toContainText(/pago|IBAN|NIF/i)
  await button(page, 'Registrar todo').click()
  await expect(region(page, 'Acciones')).toContainText('Pendiente de pago')
  await expect(region(page, 'Historial')).toContainText(shop.assistant.email)
  await expect(page.getByRole('button', { name: /Pagada|sin cobro|Eliminar/ })).toHaveCount(0)

  await fact(page, 'Cliente').getByRole('link').click()
  await expect(region(page, 'Ficha del cliente')).toContainText('Domicilio')
  await expect(region(page, 'Ficha del cliente')).not.toContainText(/NIF|Editar/)
})

async function setUp(page, { password }) {
  await field(page, 'Contraseña').fill(password)
  await button(page, 'Continuar').click()
  const key = (await page.locator('code').innerText()).replace(/\s/g, '')
  await expectAccessible(page)
  await field(page, 'Código de verificación').fill(codeOf(key, new Date()))
  await button(page, 'Activar').click()
  const codes = page.getByRole('list', { name: 'Códigos de recuperación' }).getByRole('listitem')
  await expect(codes).toHaveCount(10)

  await button(page, 'Ya los he guardado').click()
  await page.getByRole('link', { name: 'Ir a la zona de gestión' }).click()
  await expect(page).toHaveURL('/admin')
  return key
}

test('the owner adds a second step and requires it, and the assistant is led to add hers', async ({
  visit,
}) => {
  const [owner, assistant] = [await visit(shop, shop.staff), await visit(shop, shop.assistant, PHONE)]
  await owner.goto('/admin/ajustes/usuarios')
  await owner.getByRole('link', { name: 'Activar la mía' }).click()
  const key = await setUp(owner, shop.staff)
  await owner.goto('/admin/ajustes/usuarios')
  await button(owner, 'Exigirla al personal').click()
  await button(owner.getByRole('dialog'), 'Exigirla al personal').click()
  await expectToast(owner, 'ya es obligatoria')

  await assistant.goto('/admin/valoraciones')
  await expect(assistant).toHaveURL('/auth/dos-pasos')
  expect((await assistant.request.get('/api/clients')).status()).toBe(403)
  await setUp(assistant, shop.assistant)

  const page = await visit(shop, null, PHONE)
  await page.goto('/admin')
  await signIn(page, shop.staff)
  const code = field(page, 'Código de verificación')
  await expect(code).toBeFocused()
  expect((await page.request.get('/api/clients')).status()).toBe(401)
  await code.fill('12345')
  await code.press('Enter')
  await expect(code).toHaveAccessibleDescription(/no es correcto/)
  await code.fill(codeOf(key, new Date(Date.now() + 30_000)))
  await button(page, 'Iniciar sesión').click()
  await expect(page).toHaveURL('/admin')
  expect((await api(page, 'GET', '/users/me')).user.secondStep).toBe('on')
})
