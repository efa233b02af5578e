import {
  button,
  clientByEmail,
  createBag,
  createClient,
  doubleTap,
  expect,
  expectAccessible,
  expectToast,
  field,
  PHONE,
  region,
  TABLET,
  test,
  useShop,
} from '../support/browser'

const shop = useShop({ sample: true })

test('a family takes credit on its phone, and finds it in its account', async ({ visit }) => {
  const staff = await visit(shop, shop.staff)
  const { id } = await createBag(staff, await clientByEmail(staff, shop.family.email))
  const phone = await visit(shop, shop.family, PHONE)

  await phone.goto(`/cuenta/valoracion/${id}`)
  await expect(region(phone, '¿Aceptas la oferta?')).toContainText('12,64 €, o 15,17 € en vale')
  await button(phone, 'Aceptar valoración').click()
  const payment = region(phone, 'Forma de pago')
  await payment.getByRole('button', { name: /Vale de la tienda: 15,17/ }).click()
  await expect(phone.getByRole('dialog')).toContainText('en lugar de cobrar 12,64 €')
  await button(phone, 'Sí, quiero el vale').click()
  await expect(payment).toContainText('Esta bolsa sumó 15,17 € a tu vale')

  await phone.getByRole('link', { name: 'Ver mi saldo' }).click()
  await expect(region(phone, 'Movimientos').getByRole('listitem').first()).toContainText(
    /Por tu ropa.*2,53\s€ de bonificación.*\+15,17/,
  )
  await expectAccessible(phone)
})

test('staff pay in credit at the counter, and it is spent once from two tablets', async ({ visit }) => {
  const page = await visit(shop, shop.staff, TABLET)
  const dialog = page.getByRole('dialog')
  const client = await createClient(page, { name: 'Begoña Núñez', phone: '688 12 34 56' })
  const balanceOn = (tablet) =>
    region(tablet, 'Saldos').getByRole('listitem').filter({ hasText: client.name })

  await test.step('the visit shows both amounts, and the sheet undoes the payment and makes it again', async () => {
    await page.goto(`/admin/valoraciones/${(await createBag(page, client)).id}`)
    await button(page, 'La familia está aquí').click()
    await dialog.getByRole('button', { name: /Vale de 15,17/ }).click()
    await button(dialog, 'Registrar todo').click()
    await expect(page.getByText('12,64 €, que son 15,17 € en vale')).toBeVisible()
    await button(page, 'Desmarcar como Pagada').click()
    await button(dialog, 'Desmarcar').click()
    await page.getByRole('button', { name: /Pagar con vale: 15,17/ }).click()
    await button(dialog, 'Pagar con vale').click()
    await expectToast(page, 'Valoración pagada con vale')
  })

  const other = await visit(shop, shop.assistant, PHONE)
  await other.goto('/admin/vales?q=688123456')
  await button(balanceOn(other), 'Gastar').click()
  await field(other, 'Importe (€)').fill('10')

  await test.step('find, «Gastar», an amount', async () => {
    await page.goto('/admin/vales')
    await expectAccessible(page, 'main')
    await page.getByRole('searchbox', { name: 'Buscar cliente' }).fill('nunez')
    await expect(region(page, 'Saldos').getByRole('listitem')).toHaveCount(1)
    await button(balanceOn(page), 'Gastar').click()
    await page.keyboard.type('10')
    await doubleTap(button(dialog, 'Gastar'))
    await expectToast(page, 'Le quedan 5,17 €')
    await expect(balanceOn(page)).toContainText('5,17 €')
  })

  await test.step('the other tablet is told the balance, and keeps what was typed', async () => {
    await field(other, 'Importe (€)').press('Enter')
    await expect(other.getByRole('dialog')).toContainText(/5,17\s€ de saldo.*su saldo, que es de 5,17/)
    await expect(field(other, 'Importe (€)')).toHaveValue('10')
    await button(other, 'Cancelar').click()
  })

  await test.step('it is undone, and the sheet adjusts with a reason', async () => {
    await button(region(page, 'Últimos movimientos'), 'Deshacer').first().click()
    await button(dialog, 'Deshacer').click()
    await expect(balanceOn(page)).toContainText('15,17 €')
    await balanceOn(page).getByRole('link').click()
    await button(page, 'Ajustar').click()
    await button(dialog, 'Resta').click()
    await field(dialog, 'Importe (€)').fill('0,17')
    await field(dialog, 'Motivo').fill('Redondeo')
    await button(dialog, 'Ajustar').click()
    await expect(region(page, /Vale: 15,00/)).toContainText('Redondeo')
  })
})
