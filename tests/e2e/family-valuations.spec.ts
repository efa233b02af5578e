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
  signIn,
  test,
  useShop,
} from '../support/browser'
import { onServer, runSql } from '../support/storage'

const shop = useShop({ sample: true })
const LIST = '/cuenta?section=valoraciones'

test('signing in explains what is wrong, keeps the address, and goes on to where the person was going', async ({
  visit,
}) => {
  const page = await visit(shop, null, PHONE)
  await page.goto('/cuenta/valoracion/11')
  await button(page, 'Iniciar sesión').click()
  await expect(field(page, 'Email')).toHaveAccessibleDescription('Por favor completa todos los campos')
  await signIn(page, { ...shop.family, password: 'otra cosa' })
  await expect(page.getByText('Email o contraseña incorrectos')).toBeVisible()
  await expect(field(page, 'Email')).toHaveValue(shop.family.email)
  await expectAccessible(page)
  await signIn(page, { ...shop.family, email: shop.family.email.toUpperCase() })
  await expect(page).toHaveURL('/cuenta/valoracion/11')
})

test('the list shows only their valuations, with what they may know, and filters them', async ({ visit }) => {
  const page = await visit(shop, shop.family, PHONE)
  await page.goto(LIST)
  const cards = page.getByRole('main').getByRole('listitem').filter({ hasText: /VAL-/ })
  await expect(cards).toHaveText([
    /0013.*En revisión \(0 €\).*Prendas recibidas.*24 prendas recibidas$/,
    /0011.*46,81\s€.*Valorada \(revísala y acéptala\).*31 prendas recibidas · 24\saceptadas · 7\sno\saceptadas/,
    /0004.*16,10\s€.*Rechazada/,
    /0001.*38,15\s€.*Aceptada.*Pagada/,
  ])
  await page.getByRole('link', { name: 'Necesitan tu decisión' }).click()
  await expect(cards).toHaveText([/0011/])
})

test('their pages are accessible and never carry prices, codes, percentages or notes', async ({ visit }) => {
  const page = await visit(shop, shop.family, PHONE)
  for (const path of [LIST, ...[1, 4, 11, 13].map((id) => `/cuenta/valoracion/${id}`)]) {
    await page.setViewportSize(path.endsWith('/4') ? DESKTOP : PHONE)
    const html = await (await page.goto(path)).text()
    expect(html).not.toMatch(/priceCents|grossCents|netCents|costBp|netFactorBp|\bBB2\b|151,44|como nuevos/)
    await expectAccessible(page)
  }
})

test("an address that is no valuation of theirs is not found, and reads the same for someone else's", async ({
  visit,
}) => {
  const page = await visit(shop, shop.family, PHONE)
  for (const id of ['abc', '0', '99999999999999999999', '%00', '999', '10']) {
    expect((await page.goto(`/cuenta/valoracion/${id}`)).status()).toBe(200)
    await expect(page.getByText('Valoración no encontrada')).toBeVisible()
  }
})

test('an answer from a page left open is refused after a correction, and the new offer is shown', async ({
  visit,
}) => {
  const [staff, phone] = [await visit(shop, shop.staff), await visit(shop, shop.family, PHONE)]
  const { id } = await createBag(staff, await clientByEmail(staff, shop.family.email))
  await phone.goto(`/cuenta/valoracion/${id}`)
  await expect(region(phone, 'Importe')).toContainText('12,64 €')

  await staff.goto(`/admin/valoraciones/${id}`)
  await button(staff, 'Corregir oferta').click()
  await button(staff.getByRole('dialog'), 'Corregir oferta').click()
  await button(staff, 'Eliminar la línea PA1').first().click()
  await button(staff.getByRole('dialog'), 'Eliminar').click()
  await button(staff, 'Finalizar y enviar al cliente').click()
  await expectToast(staff, 'Valoración finalizada')

  await button(phone, 'Aceptar valoración').click()
  await expectToast(phone, 'La tienda ha corregido la oferta')
  await expect(region(phone, 'Importe')).toContainText('6,32 €')
  await expect(region(phone, '¿Aceptas la oferta?')).toContainText('6,32 € por 1 prenda')

  await phone.getByRole('button', { name: /Reciclarlas/ }).click()
  await expect(phone.getByText('Nos encargamos de reciclar las prendas')).toBeVisible()
  await button(phone, 'Rechazar').click()
  await button(phone, 'Sí, rechazar').click()
  await expectToast(phone, 'Valoración rechazada. Puedes recoger tu ropa en la tienda.')
  await expect(region(phone, 'Tu ropa')).toContainText('5 prendas')
  await expect(phone.getByRole('button', { name: /Reciclarlas/ })).toHaveAttribute('aria-pressed', 'false')
})

test('once the time to collect has run out, the page says so', async ({ visit }) => {
  const [staff, phone] = [await visit(shop, shop.staff), await visit(shop, null, PHONE)]
  const { docs } = await api(staff, 'GET', '/valuations?where[status][equals]=caducada')
  const { value: sheet } = await api(staff, 'GET', `/valuations/${docs[0].id}/sheet`)
  await phone.goto(sheet.link)
  await expect(region(phone, 'Tu ropa')).toContainText(/El plazo terminó el .*, pero aún las tenemos/)
})

test('valuations that cannot be read are said to be so, and the rest of the account works', async ({
  visit,
}) => {
  test.skip(!onServer, 'Only the shop itself can connect to the embedded database')
  const page = await visit(shop, shop.family, PHONE)
  await runSql(shop.env.DATABASE_URL, 'alter table valuations rename to valuations_away')
  try {
    await page.goto('/cuenta/valoracion/11')
    await expect(page.getByText('Error al cargar la valoración')).toBeVisible()
    await expect(page.getByText('Error al cargar los datos')).toBeVisible()
    await page.goto('/cuenta?section=datos')
    await expect(field(page, 'Email')).toHaveValue(shop.family.email)
  } finally {
    await runSql(shop.env.DATABASE_URL, 'alter table valuations_away rename to valuations')
  }
})
