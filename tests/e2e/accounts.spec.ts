import {
  api,
  button,
  createBag,
  createClient,
  expect,
  expectAccessible,
  expectToast,
  field,
  PHONE,
  signIn,
  test,
} from '../support/browser'
import {
  choosePassword,
  fillRegistration,
  follow,
  mailTo,
  newMember,
  registerOn,
  somebody,
  useShopWithMail,
} from '../support/mail-browser'
import { linkIn } from '../support/smtp'
import { onServer, runSql } from '../support/storage'

const shop = useShopWithMail()
const LIST = '/cuenta?section=valoraciones'
const BAD_LINK = 'Enlace no válido o caducado'

test.beforeEach(async ({ visit }) => {
  shop.code ??= await api(await visit(shop, shop.staff), 'POST', '/codes', {
    code: 'PA1',
    label: 'Pantalón',
    costBp: 4000,
  })
})

test("registering with a client's address shows nothing until it is confirmed, and then the history", async ({
  visit,
}) => {
  const [staff, page, person] = [await visit(shop, shop.staff), await visit(shop, null, PHONE), somebody()]
  const bag = await createBag(staff, await createClient(staff, { email: person.email }))

  await fillRegistration(page, { ...person, password: 'cinco' })
  await expect(field(page, 'Fecha de nacimiento')).toHaveValue('19/10/1990')
  await field(page, 'Fecha de nacimiento').fill('31/02/1990')
  await button(page, 'Crear cuenta').click()
  await expect(field(page, 'Fecha de nacimiento')).toHaveAccessibleDescription(/no existe/)
  await expect(field(page, 'Contraseña')).toHaveAccessibleDescription(
    /La contraseña debe tener al menos 6 caracteres/,
  )
  await expectAccessible(page)
  await field(page, 'Fecha de nacimiento').fill('28/02/1990')
  await field(page, 'Contraseña').fill(person.password)
  await page
    .locator('form:has([name=birthDate])')
    .evaluate((form) =>
      form.insertAdjacentHTML(
        'beforeend',
        '<input type="hidden" name="role" value="admin"><input type="hidden" name="confirmedAt" value="2020-01-01">',
      ),
    )
  await button(page, 'Crear cuenta').click()
  await expect(page.getByText('¡Cuenta creada exitosamente! Revisa tu email')).toBeVisible()
  await expect(field(page, 'Email')).toHaveValue('')

  await page.goto(`/cuenta/valoracion/${bag.id}`)
  await signIn(page, person)
  await expect(page.getByText('Todavía no has confirmado tu email')).toBeVisible()
  await button(page, 'Reenviar el email de confirmación').click()
  const link = linkIn(await mailTo(shop, person.email, /Confirma tu cuenta/, 2))

  await test.step('a scanner opens the link first, scripts and all', async () => {
    const scanner = await visit(shop, null, PHONE)
    await scanner.goto(link, { waitUntil: 'networkidle' })
    await expectAccessible(scanner)
    expect((await scanner.request.head(link)).ok()).toBe(true)
    expect(await scanner.context().cookies()).toEqual([])
  })

  await page.goto(link)
  await button(page, 'Continuar').click()
  await expect(page.getByRole('heading', { name: 'Hola, Ana' })).toBeVisible()
  await page.getByRole('region', { name: 'Pendiente de ti' }).getByRole('link').click()
  await expect(page).toHaveURL(`/cuenta/valoracion/${bag.id}`)
  await page.goto('/admin')
  await expect(page, 'posting a role gained nothing').toHaveURL('/')

  await page.goto(link)
  await expect(page.getByRole('heading', { name: 'No hemos podido verificar tu acceso' })).toBeVisible()
  await expect(page.getByText(BAD_LINK)).toBeVisible()
  await expectAccessible(page)

  await test.step('a click in webmail arrives signed in, and the session lasts for weeks', async () => {
    const offer = await mailTo(shop, person.email, /Tu valoración está lista/)
    await page.route('http://webmail.test/', (route) =>
      route.fulfill({ contentType: 'text/html', body: offer.html }),
    )
    await page.goto('http://webmail.test/')
    await page.getByRole('link', { name: 'Ver la oferta y responder' }).click()
    await expect(page).toHaveURL(`${shop.url}/cuenta/valoracion/${bag.id}`)
    await expect(button(page, 'Aceptar valoración')).toBeEnabled()
    await expect(button(page, 'Aceptar cookies')).toHaveCount(0)
    await button(page, 'Preferencias de cookies').click()
    await button(page, 'Rechazar cookies').click()
    const session = (await page.context().cookies(shop.url)).find(({ name }) => name === 'payload-token')
    expect([session.httpOnly, (session.expires - Date.now() / 1000) / 86_400 > 28]).toEqual([true, true])
  })
})

test('a link opened in another browser asks for the password', async ({ visit }) => {
  const [first, second, person] = [await visit(shop), await visit(shop, null, PHONE), somebody()]
  await registerOn(first, person)
  await second.goto(linkIn(await mailTo(shop, person.email, /Confirma tu cuenta/)))
  await field(second, 'Contraseña').fill(person.password)
  await button(second, 'Continuar').click()
  await expect(second).toHaveURL('/cuenta')

  await fillRegistration(first, person)
  await button(first, 'Crear cuenta').click()
  await expect(field(first, 'Email')).toHaveAccessibleDescription(/Este email ya está registrado/)
})

test('a client invited from the client form chooses a password and finds their valuations', async ({
  visit,
}) => {
  const [staff, page, person] = [await visit(shop, shop.staff), await visit(shop, null, PHONE), somebody()]
  const client = await createClient(staff, { name: 'Nerea Invitada', email: person.email })
  await createBag(staff, client)
  await staff.goto(`/admin/clientes/${client.id}`)
  await button(staff, 'Editar').click()
  await staff.getByLabel('Invitar').check()
  await button(staff, 'Guardar').click()

  await follow(shop, page, person.email, /te espera/)
  await expect(field(page, 'Email')).toHaveValue(person.email)
  await expectAccessible(page)
  await field(page, 'Contraseña').fill('secreto')
  await field(page, 'Confirmar contraseña').fill('secreta')
  await button(page, 'Guardar contraseña').click()
  await expect(field(page, 'Confirmar contraseña')).toHaveAccessibleDescription(
    'Las contraseñas no coinciden',
  )
  await choosePassword(page, 'secreto')
  await expect(page.getByText('¡Contraseña configurada exitosamente!')).toBeVisible()
  await expect(page.getByRole('heading', { name: 'Hola, Nerea' })).toBeVisible()
  await page.goto(LIST)
  await expect(page.getByRole('link', { name: /^VAL-/ })).toHaveCount(1)
})

test('a forgotten password is recovered by keyboard alone, within a limit that says when to try again', async ({
  visit,
}) => {
  const [, person] = await newMember(shop, visit)
  const page = await visit(shop, null, PHONE)
  async function ask() {
    await page.goto('/auth')
    await expect(button(page, 'Iniciar sesión')).toBeEnabled()
    await page.getByRole('tab', { selected: true }).press('ArrowRight')
    await expect(button(page, 'Crear cuenta')).toBeVisible()
    await page.keyboard.press('ArrowLeft')
    for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key)
    await expect(button(page, 'Enviar enlace')).toBeEnabled()
    await page.keyboard.type(person.email)
    await page.keyboard.press('Enter')
  }
  for (let n = 0; n < 3; n += 1) {
    await ask()
    await expect(page.getByText('Email enviado. Revisa tu bandeja de entrada')).toBeVisible()
  }
  await page.setExtraHTTPHeaders({ 'x-forwarded-for': '192.0.2.7', 'x-berriro-caller': 'someone else' })
  await ask()
  await expect(
    page.getByText(/Demasiados intentos\. Vuelve a probar dentro de \d+ minutos, a las \d\d:\d\d/),
  ).toBeVisible()
  await expectAccessible(page)

  await follow(shop, page, person.email, /contraseña nueva/, 3)
  await choosePassword(page, 'recuperada')
  await expect(page).toHaveURL('/cuenta')
  await visit(shop, { ...person, password: 'recuperada' })
})

test('an expired link gives the card that says so', async ({ visit }) => {
  test.skip(!onServer, 'Moving a link into the past needs a second connection to the database')
  const [page, person] = [await visit(shop), somebody()]
  await registerOn(page, person)
  await page.goto(linkIn(await mailTo(shop, person.email, /Confirma tu cuenta/)))
  await runSql(shop.env.DATABASE_URL, "update sign_in_links set expires_at = now() - interval '1 second'")
  await page.reload()
  await expect(page.getByText(BAD_LINK)).toBeVisible()
  await expect(page.getByRole('link', { name: 'Volver al inicio' })).toHaveAttribute('href', '/')
})

test("changing one's e-mail to a client's address waits for its link, tells the old one, and gains nothing", async ({
  visit,
}) => {
  const [[page, person], staff, target] = [
    await newMember(shop, visit),
    await visit(shop, shop.staff),
    somebody(),
  ]
  const bag = await createBag(staff, await createClient(staff, { email: target.email }))

  await page.goto('/cuenta?section=datos')
  await field(page, 'Nombre').fill('<i>Ane</i>')
  await field(page, 'Email').fill(target.email)
  await button(page, 'Guardar cambios').click()
  await expectToast(page, 'Perfil actualizado correctamente')
  await expect(page.getByRole('heading', { name: 'Hola, <i>Ane</i>' })).toBeVisible()
  await expect(page.getByText(`Hemos enviado un enlace a ${target.email}`)).toBeVisible()
  await expect(field(page, 'Email')).toHaveValue(person.email)

  await follow(shop, page, target.email, /Confirma tu nuevo email/)
  await expect(field(page, 'Email')).toHaveValue(target.email)
  expect((await mailTo(shop, person.email, /ha cambiado/)).text).toContain(target.email)
  await page.goto(`/cuenta/valoracion/${bag.id}`)
  await expect(page.getByText('Valoración no encontrada')).toBeVisible()
  await expect(page.getByText('Aún no tienes valoraciones')).toBeVisible()
})
