import { button, expect, field, PHONE, test, useOpened } from './browser'
import { borrowedShop } from './running-shops'
import { linkIn, startSmtp } from './smtp'

/** A shop whose mail goes to a real SMTP server, as `shop.smtp`. */
export function useShopWithMail({ sample = false, MAIL_FROM = '' } = {}) {
  const shop = useOpened(async () => {
    const smtp = await startSmtp()
    return { ...(await borrowedShop(sample, { SMTP_URL: smtp.url, MAIL_FROM })), smtp }
  })
  test.afterAll(() => shop.smtp?.down())
  return shop
}

/** Waits for the `nth` message to an address whose subject matches. */
export async function mailTo(shop, address, subject, nth = 1) {
  const matching = () => shop.smtp.to(address).filter((message) => subject.test(message.subject))
  await expect
    .poll(() => matching().length, { message: `${subject} to ${address}`, timeout: 60_000 })
    .toBeGreaterThanOrEqual(nth)
  return matching()[nth - 1]
}

export async function fillRegistration(page, { email, password, phone }) {
  await page.goto('/auth')
  await page.getByRole('tab', { name: 'Registrarse' }).click()
  await field(page, 'Nombre').fill('Ana')
  await field(page, 'Apellidos').fill('De Prueba')
  await field(page, 'Email').fill(email)
  await field(page, 'Teléfono').fill(phone)
  await field(page, 'Fecha de nacimiento').pressSequentially('19101990')
  await field(page, 'Contraseña').fill(password)
}

export async function registerOn(page, person) {
  await fillRegistration(page, person)
  await button(page, 'Crear cuenta').click()
  await expect(page.getByText('¡Cuenta creada exitosamente!')).toBeVisible()
}

export async function choosePassword(page, password, submit = 'Guardar contraseña') {
  await field(page, 'Contraseña').fill(password)
  await field(page, 'Confirmar contraseña').fill(password)
  await button(page, submit).click()
}

let people = 0
export const somebody = () => ({
  email: `persona${(people += 1)}@example.com`,
  password: 'secreto',
  phone: `622 00 00 ${10 + people}`,
})

export async function follow(shop, page, address, subject, nth = 1) {
  const link = linkIn(await mailTo(shop, address, subject, nth))
  await page.goto(link)
  await button(page, 'Continuar').click()
  return link
}

export async function newMember(shop, visit, person = somebody()) {
  const page = await visit(shop, null, PHONE)
  await registerOn(page, person)
  await follow(shop, page, person.email, /Confirma tu cuenta/)
  await expect(page).toHaveURL('/cuenta')
  return [page, person]
}
