import {
  api,
  button,
  createBag,
  createClient,
  expect,
  expectAccessible,
  expectToast,
  region,
  TABLET,
  test,
} from '../support/browser'
import { mailTo, useShopWithMail } from '../support/mail-browser'
import { linkIn } from '../support/smtp'

const shop = useShopWithMail()
const OUTBOX = '/admin/ajustes/correo'
const OFFER = /Tu valoración está lista/

test('offers to mistyped addresses are retried, or discarded and mailed again, to the corrected ones', async ({
  visit,
}) => {
  const page = await visit(shop, shop.staff, TABLET)
  await api(page, 'POST', '/codes', { code: 'PA1', label: 'Pantalón', costBp: 4000 })
  const bags = {}
  for (const name of ['ane', 'jon']) {
    const email = `${name}@errata.example`
    shop.smtp.refusals.set(email, 550)
    const client = await createClient(page, { email })
    bags[name] = await createBag(page, client)
    const failed = `/mails/count?where[status][equals]=failed&where[client][equals]=${client.id}`
    await expect.poll(async () => (await api(page, 'GET', failed)).totalDocs).toBe(1)
    await api(page, 'PATCH', `/clients/${client.id}`, { email: `${name}@example.com` })
  }

  await page.goto(OUTBOX)
  const troubled = (name) => region(page, 'Correos que no salen').getByRole('row', { name: `${name}@` })
  await expect(troubled('ane')).toContainText(/1 intento\..*no admite esta dirección.*550/)
  await expectAccessible(page, '.screen')
  await button(troubled('ane'), 'Reintentar').click()
  await mailTo(shop, 'ane@example.com', OFFER)

  await button(troubled('jon'), 'Descartar').click()
  await button(page.getByRole('dialog'), 'Descartar').click()
  await expect(region(page, 'Correos que no salen')).toBeHidden()

  await page.goto(`/admin/valoraciones/${bags.jon.id}`)
  await expect(page.getByText('Por avisar', { exact: true })).toBeVisible()
  await button(page, 'Enviar por email').click()
  await expect(page.getByRole('dialog')).toContainText('Irá a jon@example.com')
  await button(page.getByRole('dialog'), 'Enviar').click()
  await expectToast(page, 'Email en camino a jon@example.com')
  await expect(page.getByText('Por avisar', { exact: true })).toBeHidden()

  const family = await visit(shop)
  await family.goto(linkIn(await mailTo(shop, 'jon@example.com', OFFER)))
  await expect(family.getByRole('main')).toContainText('12,64')
  expect(shop.smtp.received).toHaveLength(2)
})
