import { startingCopy } from '@/domain/copy/copy'

import {
  api,
  button,
  expect,
  expectAccessible,
  expectToast,
  field,
  PHONE,
  test,
  useShop,
} from '../support/browser'
import { openForm } from '../support/generated-forms'

const shop = useShop()

test('the owner prepares her Basque from the list, and meets it nowhere else until she turns it on', async ({
  visit,
}) => {
  const staff = await visit(shop, shop.staff, PHONE)
  await api(staff, 'POST', '/globals/pages', { why: { environment: { title: 'Mi título' } } })
  await openForm(staff, '/admin/productos/nuevo')
  await expect(staff.locator('#field-name')).toBeVisible()
  await expect(field(staff, 'Nombre en euskera')).toBeHidden()

  await staff.goto('/admin/sin-traducir')
  await expectAccessible(staff, 'main')
  await staff.getByRole('link', { name: 'Mi título' }).click()
  await expect(staff.locator('#field-why__environment__titleEu')).toBeFocused()
  await staff.keyboard.insertText('Nire izenburua')
  const beside = staff.locator('#field-why__environment__textEu')
  await expect(beside).toHaveAttribute('placeholder', startingCopy.eu.why.environment.text)
  await button(staff, 'Guardar').click()
  await expectToast(staff, 'Se actualizó con éxito')
  expect((await api(staff, 'GET', '/globals/pages')).why.environment).toMatchObject({
    titleEu: 'Nire izenburua',
    textEu: null,
  })

  await staff.goto('/admin/sin-traducir')
  await expect(staff.getByRole('link', { name: 'Mi título' })).toBeHidden()
  await staff.getByRole('link', { name: /^activarla/ }).click()
  await field(staff, 'Web en euskera').check()
  await button(staff, 'Guardar').click()
  await expectToast(staff, 'Se actualizó con éxito')
  await openForm(staff, '/admin/productos/nuevo')
  await expect(field(staff, 'Nombre en euskera')).toBeVisible()
})

test('a question that has moved up is translated in its own row', async ({ visit }) => {
  const staff = await visit(shop, shop.staff)
  const [, second] = startingCopy.es.faqs.buying
  await openForm(staff, '/admin/globals/faqs?campo=')
  await staff.locator('#buying-row-0 .array-actions__button').click()
  await staff.locator('.array-actions__remove:visible').click()
  await expect(staff.locator('#field-buying__0__title')).toHaveValue(second.title)
  await button(staff.locator('#buying-row-0'), 'Corregir esta traducción').first().click()
  await button(staff, 'Guardar').click()
  await expectToast(staff, 'Se actualizó con éxito')
  const { buying } = await api(staff, 'GET', '/globals/faqs')
  expect(buying.filter(({ titleEu }) => titleEu)).toMatchObject([
    { title: second.title, titleEu: startingCopy.eu.faqs.buying[1].title },
  ])
})
