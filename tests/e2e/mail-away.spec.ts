import { api, button, createBag, createClient, expect, expectAccessible, test } from '../support/browser'
import { follow, mailTo, registerOn, somebody, useShopWithMail } from '../support/mail-browser'
import { startServer } from '../support/server'

const shop = useShopWithMail()

test('mail queued while SMTP is down survives a restart, is shown to staff, and arrives when it is back', async ({
  visit,
}) => {
  const [staff, page, first, second] = [
    await visit(shop, shop.staff),
    await visit(shop),
    somebody(),
    somebody(),
  ]
  await shop.smtp.down()
  await registerOn(page, first)
  await api(staff, 'POST', '/codes', { code: 'PA1', label: 'Pantalón', costBp: 4000 })
  await createBag(staff, await createClient(staff, { email: second.email }))

  await shop.server.stop('SIGKILL')
  shop.server = await startServer({ ...shop.env, PORT: new URL(shop.url).port })
  await expect
    .poll(async () => (await api(staff, 'GET', '/mails?where[attempts][greater_than]=1')).totalDocs, {
      timeout: 60_000,
    })
    .toBe(2)
  await staff.goto('/admin/ajustes/correo')
  const troubled = staff.getByRole('region', { name: 'Correos que no salen (2)' })
  await expect(troubled).toContainText('ECONNREFUSED')
  await expectAccessible(staff, '.screen')

  await shop.smtp.up()
  await button(troubled.getByRole('row', { name: second.email }), 'Reintentar').click()
  await mailTo(shop, second.email, /Tu valoración está lista/)
  await follow(shop, page, first.email, /Confirma tu cuenta/)
  await expect(page).toHaveURL('/cuenta')
})
