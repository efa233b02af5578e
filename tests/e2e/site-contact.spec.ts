import { api, button, expect, expectAccessible, field, PHONE, test } from '../support/browser'
import { useShopWithMail } from '../support/mail-browser'
import { createProduct } from '../support/site'

const shop = useShopWithMail({ MAIL_FROM: 'web@example.com' })

const NAME = '<b id="marcado">Prueba</b>'
const MESSAGE = '<img id="marcado" src="x"> ¿Tenéis petos?\nGracias'

async function write(page, email) {
  await field(page, 'Nombre').fill(NAME)
  await field(page, 'Email').fill(email)
  await field(page, 'Mensaje').fill(MESSAGE)
}

test('a message is checked, stored, mailed and read, and its markup stays text throughout', async ({
  visit,
}) => {
  const [visitor, staff] = [await visit(shop, null, PHONE), await visit(shop, shop.staff)]
  await api(staff, 'POST', '/globals/shop', { email: 'hola@example.com' })
  await visitor.goto(`/prenda/${(await createProduct(staff)).id}`)
  await visitor.getByRole('link', { name: 'Preguntar por esta prenda' }).click()
  await expect(field(visitor, 'Mensaje')).toHaveValue(/P-0001/)

  await write(visitor, 'sin-arroba')
  await button(visitor, 'Enviar mensaje').click()
  await expect(visitor.getByText('El email no es válido')).toBeVisible()
  await expect(field(visitor, 'Mensaje')).toHaveValue(MESSAGE)
  await expectAccessible(visitor)
  await field(visitor, 'Email').fill('visita@example.com')
  await button(visitor, 'Enviar mensaje').click()
  await expect(visitor.getByText('¡Mensaje recibido!')).toBeVisible()

  await expect
    .poll(() => shop.smtp.received.map(({ recipients }) => recipients))
    .toEqual([['hola@example.com']])
  const [mail] = shop.smtp.received
  expect([mail.subject, mail.replyTo.text]).toEqual([`Mensaje de ${NAME} desde la web`, 'visita@example.com'])
  expect(mail.text).toContain(MESSAGE)
  expect(mail.html).not.toMatch(/<(b|img) id/)

  await staff.goto('/admin/mensajes')
  await expect(staff.getByRole('row').filter({ hasText: 'Sin leer' })).toContainText('¿Tenéis petos?')
  await staff.getByRole('link', { name: NAME }).click()
  await expect(staff.locator('#field-message')).toHaveValue(MESSAGE)
  await expect(staff.getByRole('link', { name: 'Responder por email' })).toHaveAttribute(
    'href',
    'mailto:visita@example.com',
  )
  await expect(staff.locator('#marcado')).toHaveCount(0)
  await expect
    .poll(async () => (await api(staff, 'GET', '/messages')).docs)
    .toMatchObject([{ read: true, message: MESSAGE }])
})

test('a fourth message in an hour is refused, says when to come back, and is not lost', async ({ visit }) => {
  const page = await visit(shop)
  for (const answer of [
    ...Array(3).fill('¡Mensaje recibido!'),
    'Demasiados intentos. Vuelve a probar dentro de',
  ]) {
    await page.goto('/contacto')
    await write(page, 'insistente@example.com')
    await button(page, 'Enviar mensaje').click()
    await expect(page.getByText(answer)).toBeVisible()
  }
  await expect(field(page, 'Mensaje')).toHaveValue(MESSAGE)
})

test('without JavaScript, a refused message comes back with its reason in view', async ({ browser }) => {
  const page = await browser.newPage({ baseURL: shop.url, viewport: PHONE, javaScriptEnabled: false })
  for (let n = 0; n < 4; n += 1) {
    await page.goto('/contacto')
    await write(page, 'antiguo@example.com')
    await button(page, 'Enviar mensaje').click()
    await page.waitForURL(/#mensaje$/)
  }
  await expect(page.getByText('Demasiados intentos')).toBeInViewport({ ratio: 1 })
  await expect(field(page, 'Mensaje')).toHaveValue(MESSAGE)
  await page.close()
})
