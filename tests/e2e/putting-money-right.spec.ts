import { addDays, dayOf, formatDay } from '@/domain/days'
import { settlementDay } from '@/domain/payments/settlement'

import {
  api,
  button,
  createBag,
  createClient,
  declineCookies,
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

const shop = useShop()
const today = dayOf(new Date())
const IBAN = 'ES91 2100 0418 4502 0005 1332'
const OTHER_IBAN = 'ES60 0049 1500 0512 3456 7892'
const WHO_AND_WHEN = `.+ el ${formatDay(today)} a las \\d\\d:\\d\\d`
const ALREADY_PAID = new RegExp(`Ya está pagada: lo anotó ${WHO_AND_WHEN}.*, en efectivo`)

let ready = false
async function staffPage(visit) {
  const page = await visit(shop, shop.staff, TABLET)
  if (ready) return page
  await api(page, 'POST', '/codes', { code: 'PA1', label: 'Pantalón', costBp: 4000 })
  await api(page, 'POST', '/globals/shop', { legalName: 'Tienda de Prueba, S.L.', taxId: 'A11111119' })
  await api(page, 'POST', '/globals/bank', { iban: 'ES1599990001410000000009' })
  ready = true
  return page
}

/** Leaves `page` on the sheet of a bag that came ten days ago and has just been accepted. */
async function acceptedBag(page, client) {
  const { id } = await createBag(page, client, { date: addDays(today, -10) })
  await page.goto(`/admin/valoraciones/${id}`)
  await button(page, 'Teléfono').click()
  await button(page, 'La familia acepta').click()
  await expect(button(page, 'Marcar como Pagada')).toBeVisible()
  const { linkToken } = await api(page, 'GET', `/valuations/${id}`)
  return { id, sheet: page.url(), link: `/v/${linkToken}` }
}

async function saveAccount(page, iban) {
  await field(page, 'IBAN').fill(iban)
  await field(page, 'Titular de la cuenta').fill('Ane Prueba')
  await button(page, 'Guardar IBAN').click()
}

async function transferBag(page, client, iban) {
  const bag = await acceptedBag(page, client)
  await button(page, 'Transferencia bancaria').click()
  await saveAccount(page, iban)
  await expect(fact(page, 'IBAN')).toHaveText(iban)
  return bag
}

/** As in the seconds between two refreshes. */
const stopRefreshing = (page) =>
  page.route('**/api/valuations/**', (route) => route.abort('internetdisconnected'))

async function loseNextAnswer(page) {
  await page.route('**/admin/**', async (route) => {
    if (route.request().method() !== 'POST') return route.fallback()
    await route.fetch()
    await route.abort('internetdisconnected')
    await page.unroute('**/admin/**')
  })
}

const toasts = (page) => page.locator('[data-sonner-toast]')

test('one press pays, its retry succeeds, and every other screen is told who paid', async ({ visit }) => {
  const [page, other] = [await staffPage(visit), await staffPage(visit)]
  const { id, sheet } = await acceptedBag(page, await createClient(page, { name: 'Familia Efectivo' }))
  await button(page, 'Efectivo en tienda').click()
  await expectToast(page, 'Forma de pago seleccionada')
  const [counter, list] = [await other.context().newPage(), await other.context().newPage()]
  await stopRefreshing(other)
  await other.goto(sheet)
  await counter.goto(sheet)
  await button(counter, 'La familia está aquí').click()
  await list.goto('/admin/pagos')
  await button(list, 'Pagar').click()

  await test.step('the answer is lost, and the same press goes through once', async () => {
    await stopRefreshing(page)
    await loseNextAnswer(page)
    await field(page, 'Día del pago').fill(formatDay(addDays(today, -3)))
    await button(page, 'Marcar como Pagada').click()
    await expectToast(page, 'No hay conexión')
    await button(page, 'Marcar como Pagada').click()
    await expectToast(page, 'Valoración marcada como pagada')
  })

  await test.step('the sheet, the counter and «Pagos» refuse a second', async () => {
    await button(other, 'Marcar como Pagada').click()
    await expect(toasts(other)).toContainText(ALREADY_PAID)
    await expect(counter.getByRole('dialog').getByRole('alert')).toContainText(ALREADY_PAID)
    await button(counter, 'Registrar todo').click()
    await expect(toasts(counter)).toContainText(ALREADY_PAID)
    await button(list, 'Marcar como Pagada').click()
    await expect(toasts(list)).toContainText(ALREADY_PAID)
    expect((await api(page, 'GET', `/payments?where[valuation][equals]=${id}`)).totalDocs).toBe(1)
  })

  await test.step('undone by mistake, it is marked again on its own day', async () => {
    const day = formatDay(addDays(today, -3))
    await button(page, 'Desmarcar como Pagada').click()
    await button(page.getByRole('dialog'), 'Desmarcar').click()
    await expect(button(page, `Usar el ${day}`)).toBeVisible()
    await list.reload()
    await button(list, 'Pagar').click()
    await field(list, 'Día del pago').fill(formatDay(addDays(today, 1)))
    await button(list, 'Marcar como Pagada').click()
    await expect(field(list, 'Día del pago')).toHaveAccessibleDescription(/no puede ser futura/)
    await button(list, `Usar el ${day}`).click()
    await button(list, 'Marcar como Pagada').click()
    await expectToast(list, 'Valoración marcada como pagada')
    await expect(region(list, 'Últimos pagos').getByRole('listitem')).toContainText([day, day])
    await expect(fact(list, 'Pagado hoy en efectivo')).toHaveText(/^0,00/)
  })
})

test('what the family saves meanwhile is shown, and neither side is undone', async ({ visit }) => {
  const [page, phone] = [await staffPage(visit), await visit(shop, null, PHONE)]
  await declineCookies(phone)
  const { link } = await acceptedBag(page, await createClient(page, { name: 'Familia Indecisa' }))
  await button(page, 'Transferencia bancaria').click()
  await field(page, 'IBAN').fill('ES60 0049')
  await field(page, 'NIF').fill('1111')

  await test.step('half an IBAN survives the refresh that brings theirs', async () => {
    await phone.goto(link)
    await saveAccount(phone, IBAN)
    await expect(region(page, 'Acciones').getByRole('alert')).toContainText(
      /Guardado:.*1332.*Lo tuyo:.*ES60 0049/,
    )
    await expect(field(page, 'IBAN')).toHaveValue('ES60 0049')
    await expect(field(page, 'NIF')).toHaveValue('1111')
    await saveAccount(page, OTHER_IBAN)
    await expectToast(page, 'No se ha cambiado nada')
    await expect(fact(page, 'IBAN')).toHaveText(IBAN)
    await button(page, 'Usar lo mío').click()
    await expect(fact(page, 'IBAN')).toHaveText(OTHER_IBAN)
  })

  await test.step('other terms are not paid until staff have taken note', async () => {
    await phone.getByRole('button', { name: /Efectivo en tienda/ }).click()
    await expect(region(page, 'Acciones').getByRole('alert')).toContainText(
      /Eran .*7892, y ahora son .* en efectivo/,
    )
    await expect(button(page, 'Marcar como Pagada')).toBeDisabled()
    await button(page, 'Entendido').click()
  })

  await test.step('the counter names the newer choice and stays open', async () => {
    const dialog = page.getByRole('dialog')
    await button(page, 'La familia está aquí').click()
    await phone.getByRole('button', { name: /Transferencia bancaria/ }).click()
    await expectToast(phone, 'Forma de pago seleccionada: transferencia')
    await button(dialog, 'Registrar todo').click()
    await expect(dialog.getByRole('alert')).toContainText('se ha elegido cobrar por transferencia')
    await button(dialog, 'Registrar todo').click()
    await expect(region(page, 'Pagos')).toContainText('Efectivo en tienda')
  })
})

test('a batch waits for the banks, and a transfer that comes back is followed through', async ({ visit }) => {
  const [page, other, phone] = [
    await staffPage(visit),
    await staffPage(visit),
    await visit(shop, null, PHONE),
  ]
  await declineCookies(phone)
  const dialog = page.getByRole('dialog')
  const client = await createClient(page, { name: 'Familia Devuelta' })
  const earlier = await acceptedBag(page, client)
  const batched = await transferBag(page, client, IBAN)
  await transferBag(page, await createClient(page, { name: 'Familia Suiza' }), 'CH93 0076 2011 6238 5295 7')

  await test.step('the batch leaves out a Swiss account and moves a Sunday', async () => {
    const sunday = [0, 1, 2, 3, 4, 5, 6]
      .map((days) => addDays(today, days))
      .find((day) => new Date(day).getUTCDay() === 0)
    await page.goto('/admin/pagos')
    await field(page, 'Todas').check()
    await expect(region(page, 'Transferencias por hacer')).toContainText(
      /Familia Suiza.*hazla a mano.*1 de 2/,
    )
    await button(page, 'Preparar remesa').click()
    await expect(field(dialog, 'Día en que debe pagar el banco')).toHaveValue(formatDay(settlementDay(today)))
    await field(dialog, 'Día en que debe pagar el banco').fill(formatDay(sunday))
    await expect(dialog.getByRole('status')).toContainText(
      `se pide para el ${formatDay(settlementDay(sunday))}`,
    )
    await button(dialog, 'Crear remesa').click()
    await expect(fact(page, 'Día pedido al banco')).toHaveText(formatDay(settlementDay(sunday)))
  })

  await test.step('only one tab confirms it', async () => {
    await other.goto(page.url())
    for (const each of [page, other]) await button(each, 'Confirmar el pago').click()
    await expect(dialog).toContainText('ese día aún no ha llegado')
    await loseNextAnswer(page)
    await button(dialog, 'Marcar todas como pagadas').click()
    await expect(dialog.getByRole('alert')).toContainText('No hay conexión')
    await button(dialog, 'Marcar todas como pagadas').click()
    await expectToast(page, 'Remesa pagada')
    await button(other, 'Marcar todas como pagadas').click()
    await expect(toasts(other)).toContainText(new RegExp(`ya está pagada: la confirmó ${WHO_AND_WHEN}`))
  })

  await test.step('the earlier bag is offered the account saved since', async () => {
    await other.goto(earlier.sheet)
    await button(other, 'Transferencia bancaria').click()
    await expect(field(other, 'IBAN')).toHaveValue(IBAN)
    await phone.goto(earlier.link)
    await button(phone, 'Usar mi cuenta ES•• •••• 1332').click()
    await expect(region(phone, 'Forma de pago')).toContainText('Pago pendiente')
  })

  await test.step('the return shows on the batch, and stops both debts', async () => {
    await button(page, 'Marcar devuelta').click()
    await button(dialog, 'Marcar devuelta').click()
    await expect(fact(page, 'Devuelto')).toHaveText(/^12,64/)
    await page.goto('/admin/pagos')
    await expect(region(page, 'Remesas anteriores')).toContainText(/Devuelto: 12,64/)
    await expect(region(page, 'Faltan datos de pago').getByText('IBAN con una devolución')).toHaveCount(2)
    await expectAccessible(page, 'main')
  })

  await test.step('the family reads why, and gives another account', async () => {
    await phone.goto(batched.link)
    await expect(region(phone, 'Forma de pago')).toContainText(
      'devuelto una transferencia a tu cuenta ES•• •••• 1332',
    )
    await saveAccount(phone, IBAN)
    await expect(field(phone, 'IBAN')).toHaveAccessibleDescription(/hace falta otra cuenta/)
    await saveAccount(phone, OTHER_IBAN)
    await expect(region(phone, 'Forma de pago')).toContainText('Pago pendiente')
  })

  await test.step('a transfer made by hand can come back too', async () => {
    await page.goto(batched.sheet)
    await button(page, 'Marcar como Pagada').click()
    await button(page, 'Marcar devuelta').click()
    await button(dialog, 'Marcar devuelta').click()
    await expect(region(page, 'Acciones')).toContainText(
      `El banco devolvió una transferencia a ${OTHER_IBAN}`,
    )
  })
})
