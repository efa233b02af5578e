import {
  button,
  createClient,
  expect,
  expectAccessible,
  expectToast,
  field,
  PHONE,
  test,
} from '../support/browser'
import { choosePassword, follow, mailTo, newMember, somebody, useShopWithMail } from '../support/mail-browser'

const shop = useShopWithMail()

test('staff invite, resend, link, unlink, sync, and make and remove staff, but never the last', async ({
  visit,
}) => {
  const [staff, invited, person] = [await visit(shop, shop.staff), somebody(), somebody()]
  await createClient(staff, { name: 'Mismo Móvil', phone: person.phone })
  const [member] = await newMember(shop, visit, person)
  const rowOf = (email) =>
    staff.getByRole('row').filter({ has: staff.getByRole('rowheader', { name: email }) })
  const confirmed = async (email, action) => {
    await button(rowOf(email), action).first().click()
    await button(staff.getByRole('dialog'), action).click()
  }

  await staff.goto('/admin/ajustes/usuarios')
  await expect(button(staff, 'Enviar invitación')).toBeEnabled()
  await field(staff, 'Email').fill(invited.email)
  await button(staff, 'Enviar invitación').click()
  await button(rowOf(invited.email), 'Reenviar').click()
  await mailTo(shop, invited.email, /te espera/, 2)

  await button(staff, 'Sincronizar').click()
  await expect(staff.getByText(`${person.email}: Decide tú`)).toBeVisible()
  await expect(rowOf(person.email)).toContainText('Mismo teléfono')
  await staff.setViewportSize(PHONE)
  await expectAccessible(staff, '.screen')
  await confirmed(person.email, 'Vincular')
  await confirmed(person.email, 'Desvincular')
  await button(rowOf(person.email), 'Crear cliente nuevo').click()
  await expect(rowOf(person.email)).toContainText('Ana De Prueba · C-')
  await button(staff, 'Sincronizar').click()
  await expect(staff.getByText('Sin datos para sincronizar')).toBeVisible()

  await confirmed(shop.staff.email, 'Quitar del personal')
  await expectToast(staff, 'al menos una cuenta de personal')
  await confirmed(person.email, 'Hacer personal')
  await follow(shop, member, person.email, /contraseña nueva/)
  await choosePassword(member, 'nueve-sol')
  await expect(field(member, 'Contraseña')).toHaveAccessibleDescription(/al menos 10 caracteres/)
  await choosePassword(member, 'diez-letras')
  await expect(member).toHaveURL('/admin')
  await member.goto('/cuenta')
  await confirmed(person.email, 'Quitar del personal')
  await expectToast(staff, 'Ya no es personal')
  await member.goto('/admin')
  await expect(member).toHaveURL('/')
})
