import {
  api,
  button,
  clientByEmail,
  createBag,
  createClient,
  expect,
  expectAccessible,
  expectToast,
  fact,
  field,
  PHONE,
  region,
  TABLET,
  test,
} from '../support/browser'
import {
  choosePassword,
  follow,
  mailTo,
  newMember,
  registerOn,
  somebody,
  useShopWithMail,
} from '../support/mail-browser'
import { linkIn } from '../support/smtp'

const shop = useShopWithMail()
const DETAILS = '/cuenta?section=datos'
const sheetOf = ({ id }) => `/admin/collections/clients/${id}`

async function openTab(page, address) {
  const tab = await page.context().newPage()
  await tab.goto(address)
  return tab
}

async function save(page, values, submit = 'Guardar cambios') {
  await expect(button(page, submit)).toBeEnabled()
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value)
  const answered = page.waitForResponse((response) => response.request().method() === 'POST')
  await button(page, submit).click()
  await answered
}

async function confirm(staff, action) {
  await button(staff, action).click()
  await button(staff.getByRole('dialog'), action).click()
}

test('a form left open undoes nothing, and a change of e-mail never ends without a word', async ({
  visit,
}) => {
  const [page, person] = await newMember(shop, visit)
  const [moved, mistyped] = [somebody().email, somebody().email]
  const stale = await openTab(page, DETAILS)
  await page.goto(DETAILS)
  await save(page, { Email: moved, 'Teléfono (opcional)': '633 00 00 01' })
  await follow(shop, page, moved, /Confirma tu nuevo email/)
  await expect(field(page, 'Email')).toHaveValue(moved)

  await save(stale, { Nombre: 'Ane' })
  await expect(field(stale, 'Email')).toHaveValue(moved)
  await expect(field(stale, 'Teléfono (opcional)')).toHaveValue('633 00 00 01')
  await expect(stale.getByText('Hemos enviado un enlace')).toHaveCount(0)

  await save(page, { Nombre: 'Anita', Apellidos: 'Dos Pestañas' })
  await expect(field(page, 'Nombre')).toHaveAccessibleDescription(/«Ane».*«Anita»/)
  await expect(field(page, 'Nombre')).toHaveValue('Anita')
  await save(page, {})
  await expect(page.getByRole('heading', { name: 'Hola, Anita' })).toBeVisible()
  await expect(field(page, 'Apellidos')).toHaveValue('Dos Pestañas')

  await save(page, { 'DNI o NIE': '11111111h' }, 'Guardar NIF')
  await expect(field(page, 'DNI o NIE')).toHaveValue('11111111H')
  await save(stale, { 'DNI o NIE': '22222222J' }, 'Guardar NIF')
  await expect(field(stale, 'DNI o NIE')).toHaveAccessibleDescription(/«11111111H».*«22222222J»/)

  await save(page, { Email: mistyped })
  await expect(field(page, 'Email')).toHaveValue(moved)
  await expectAccessible(page)
  const link = linkIn(await mailTo(shop, mistyped, /Confirma tu nuevo email/))
  await button(page, 'Cancelar el cambio').click()
  await expectToast(page, `Hemos cancelado el cambio de email a ${mistyped}`)
  await stale.goto(link)
  await expect(stale.getByText('Enlace no válido o caducado')).toBeVisible()

  await save(page, { Email: person.email })
  await expect(page.getByText(`Hemos enviado un enlace a ${person.email}`)).toBeVisible()
  await page.goto('/cuenta?section=password')
  await expect(page.getByText('una contraseña nueva cancela ese cambio')).toBeVisible()
  const password = 'ocho-letras'
  await save(
    page,
    {
      'Contraseña actual': person.password,
      'Nueva contraseña': password,
      'Repite la nueva contraseña': password,
    },
    'Cambiar contraseña',
  )
  await expectToast(page, `Hemos cancelado el cambio de email a ${person.email}`)
})

test('a change whose answer was lost can be taken back', async ({ visit }) => {
  const [page] = await newMember(shop, visit)
  await page.goto(DETAILS, { waitUntil: 'networkidle' })
  const name = await field(page, 'Nombre').inputValue()
  await page.route('**/cuenta?*', async (route) => {
    await route.fetch()
    await route.abort('internetdisconnected')
  })
  await field(page, 'Nombre').fill('Errata')
  await button(page, 'Guardar cambios').click()
  await expect(page.getByText('No hay conexión')).toBeVisible()
  await page.unrouteAll({ behavior: 'wait' })

  await save(page, { Nombre: name })
  await page.reload()
  await expect(field(page, 'Nombre')).toHaveValue(name)
})

test('an impact factor that another tab has changed is neither written back nor overruled unseen', async ({
  visit,
}) => {
  const staff = await visit(shop, shop.staff)
  const [litres, garments] = [field(staff, 'Agua por prenda (litros)'), field(staff, 'Prendas por familia')]
  const stored = () => api(staff, 'GET', '/globals/impact')
  await staff.goto('/cuenta')
  await expect(garments).toBeEditable()
  await api(staff, 'POST', '/globals/impact', { litresPerGarment: 300, garmentsPerFamily: 10 })

  await garments.fill('12')
  await litres.focus()
  await expect(garments).toHaveAccessibleDescription(/«10».*«12»/)
  await expect(litres).toHaveValue('300')
  await garments.focus()
  await garments.blur()
  expect(await stored()).toMatchObject({ litresPerGarment: 300, garmentsPerFamily: 10 })
  await garments.press('Enter')
  await expect.poll(stored).toMatchObject({ litresPerGarment: 300, garmentsPerFamily: 12 })
})

test('a family taken in by phone is told, linked from «Hoy», renamed, and moved to a new e-mail', async ({
  visit,
}) => {
  const [staff, page, person] = [
    await visit(shop, shop.staff, TABLET),
    await visit(shop, null, PHONE),
    somebody(),
  ]
  await api(staff, 'POST', '/codes', { code: 'PA1', label: 'Pantalón', costBp: 4000 })
  const client = await createClient(staff, {
    name: 'Ana Mostrador',
    phone: person.phone,
    email: '',
    noEmail: true,
  })
  const bag = await createBag(staff, client)
  const panel = region(staff, 'Cuenta en la web')
  async function openFromToday(text) {
    await staff.goto('/admin')
    await region(staff, 'Cuentas por revisar')
      .getByRole('listitem')
      .filter({ hasText: text })
      .getByRole('link')
      .click()
    await expect(staff).toHaveURL(sheetOf(client))
  }

  await registerOn(page, person)
  await page.context().clearCookies()
  await page.goto(linkIn(await mailTo(shop, person.email, /Confirma tu cuenta/)))
  await expect(page.getByText(`termina en ${person.phone.replaceAll(' ', '').slice(-3)}`)).toBeVisible()
  await button(page, 'No la recuerdo').click()
  await expect(page).toHaveURL('/auth/setup-password')
  await choosePassword(page, person.password)
  await expect(region(page, 'La tienda va a vincular tu cuenta')).toBeVisible()
  await page.goto('/cuenta?section=valoraciones')
  await expect(region(page, 'La tienda va a vincular tu cuenta')).toBeVisible()
  await expect(page.getByText('Aún no tienes valoraciones')).toHaveCount(0)
  await expectAccessible(page)

  await openFromToday('puede ser Ana Mostrador')
  await expect(panel).toContainText('Mismo teléfono')
  await confirm(staff, 'Vincular')
  await expect(fact(panel, 'Los correos van a')).toHaveText(person.email)
  await page.goto(DETAILS)
  await expect(region(page, 'Pendiente de ti')).toContainText('12,64')

  const offer = await openTab(page, `/cuenta/valoracion/${bag.id}`)
  await button(offer, 'Aceptar valoración').click()
  await offer.getByRole('button', { name: 'Transferencia bancaria' }).click()
  await expect(field(offer, 'IBAN')).toBeVisible()
  const stale = await openTab(page, offer.url())
  await save(offer, { IBAN: 'ES9121000418450200051332' }, 'Guardar IBAN')
  await save(stale, { IBAN: 'ES6000491500051234567892' }, 'Guardar IBAN')
  await expect(region(stale, 'Forma de pago').getByRole('alert')).toContainText('1332')
  await expect(field(stale, 'IBAN')).toHaveValue('ES6000491500051234567892')
  await save(stale, {}, 'Guardar IBAN')
  await expect(region(stale, 'Forma de pago')).toContainText('ES60 0049')

  await save(page, { Apellidos: 'Recién Casada' })
  await expectToast(page, 'Perfil actualizado')
  await openFromToday('Nombre nuevo: Ana Recién Casada')
  await button(panel, 'Usar el nombre nuevo').click()
  await expect(fact(staff, 'Nombre')).toHaveText('Ana Recién Casada')

  const { email } = somebody()
  const both = `${email} (los correos van a ${person.email})`
  await button(staff, 'Editar').click()
  await expect(staff.getByText('los correos van al email de esa cuenta')).toBeVisible()
  await expect(staff.locator('#field-name')).toHaveValue('Ana Recién Casada')
  await staff.locator('#field-email').fill(email)
  await button(staff, 'Guardar').click()
  await expect(fact(staff, 'Email')).toHaveText(both)
  await expectAccessible(staff, '.screen')
  await staff.goto('/admin/recepcion')
  await field(staff, 'Nombre o teléfono').fill('Recién Casada')
  await staff.getByRole('button', { name: 'Ana Recién Casada' }).click()
  await expect(staff.getByText(both)).toBeVisible()
  for (const address of [
    '/admin/collections/clients',
    `/admin/valoraciones/${bag.id}`,
    `/admin/valoraciones/nueva?cliente=${client.id}`,
  ]) {
    await staff.goto(address)
    await expect(staff.getByText(both).first()).toBeVisible()
  }

  await staff.goto(sheetOf(client))
  await confirm(staff, 'Cambiar el email de la cuenta')
  await expect(panel).toContainText(`Falta que la familia abra el enlace enviado a ${email}`)
  await follow(shop, page, email, /Confirma tu nuevo email/)
  await expect(field(page, 'Email')).toHaveValue(email)
  await button(panel, 'Cancelar el cambio').click()
  await expectToast(staff, 'Ese cambio ya se confirmó')
  await expect(fact(panel, 'Los correos van a')).toHaveText(email)
  await createBag(staff, await clientByEmail(staff, email))
  await mailTo(shop, email, /Tu valoración está lista/)
})
