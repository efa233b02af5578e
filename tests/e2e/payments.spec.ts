import { dayOf, formatDay } from '@/domain/days'

import {
  button,
  download,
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
import { readPdfText } from '../support/pdf'

const shop = useShop({ sample: true })
const link = (scope, name) => scope.getByRole('link', { name })

async function pdfText(page, control) {
  const response = await page.request.get(await control.getAttribute('href'))
  return (await readPdfText(await response.body()))[0]
}

test("Friday's transfers, from «Hoy» to the accountant", async ({ visit }) => {
  const page = await visit(shop, shop.staff, TABLET)
  const dialog = page.getByRole('dialog')
  async function makeBatch() {
    await field(page, 'Todas').check()
    await button(page, 'Preparar remesa').click()
    await button(dialog, 'Crear remesa').click()
  }

  await test.step('the list flags a new account, and copies it', async () => {
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
    await page.goto('/admin')
    await link(page, 'Ir a Pagos').click()
    await expect(region(page, 'Transferencias por hacer (1)')).toContainText(/Iñaki Muñoz.*IBAN nuevo/)
    await page.getByRole('button', { name: 'Copiar IBAN' }).click()
    await expectToast(page, 'Copiado')
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('ES1099990001410000000002')
    await expectAccessible(page, 'main')
  })

  await test.step('a cancelled batch has no file, and gives its transfer back', async () => {
    await makeBatch()
    await button(page, 'Cancelar la remesa').click()
    await button(dialog, 'Cancelar la remesa').click()
    await expect(fact(page, 'Estado')).toHaveText('Cancelada')
    await expect(link(page, 'Descargar el fichero')).toHaveCount(0)
    await link(page, 'Volver a Pagos').click()
  })

  await test.step('a batch gives its file, asks for the NIF and is confirmed', async () => {
    await makeBatch()
    const file = await download(link(page, 'Descargar el fichero'))
    expect(file.name).toBe(`${await fact(page, 'Identificador').textContent()}.xml`)
    expect(String(file.buffer)).toContain('<Nm>Inaki Munoz Arrieta</Nm>')
    await expectAccessible(page, 'main')

    await button(page, 'Añadir NIF').click()
    await field(dialog, 'NIF').fill('11111111T')
    await button(dialog, 'Guardar').click()
    await expect(dialog.getByRole('alert')).toContainText('El NIF no es válido')
    await field(dialog, 'NIF').fill('11111111-h')
    await button(dialog, 'Guardar').click()
    await expect(button(page, 'Añadir NIF')).toHaveCount(0)

    await button(page, 'Confirmar el pago').click()
    await button(dialog, 'Marcar todas como pagadas').click()
    await expect(fact(page, 'Estado')).toContainText('Pagada el')
    expect(await pdfText(page, link(page, 'DC-000004'))).toMatch(/Iñaki Muñoz Arrieta NIF: 11111111H/)
  })

  await test.step('the transfer bounces, and is made again by hand to the same account', async () => {
    await button(page, 'Marcar devuelta').click()
    await button(dialog, 'Marcar devuelta').click()
    await expectToast(page, 'Pago anulado')
    await link(page, 'Volver a Pagos').click()
    await link(region(page, 'Faltan datos de pago'), 'Iñaki Muñoz').click()
    await button(page, 'Guardar IBAN').click()
    await button(page, 'Usarlo de todos modos').click()
    await expectToast(page, 'IBAN guardado')
    await page.goto('/admin/pagos')
    await expect(region(page, 'Transferencias por hacer (1)')).toContainText('IBAN con una devolución')
    await button(page, 'Marcar pagada').click()
    await button(dialog, 'Marcar como Pagada').click()
    await expect(link(region(page, 'Últimos pagos'), 'DC-000005')).toBeVisible()
  })

  await test.step('the sheet asks for the NIF without insisting, and the cash shows as paid today', async () => {
    await link(page, 'Anotar datos').click()
    await button(page, 'Efectivo en tienda').click()
    await field(page, 'NIF').fill('123')
    await button(page, 'Marcar como Pagada').click()
    await expect(page.getByText('El NIF no es válido')).toBeVisible()
    await field(page, 'NIF').clear()
    await button(page, 'Marcar como Pagada').click()
    await expect(link(region(page, 'Pagos'), 'DC-000006')).toBeVisible()
    await page.goto('/admin/pagos')
    await expect(region(page, 'Efectivo de hoy')).toContainText('Mikel Urrutia')
  })

  await test.step('the accountant gets all three', async () => {
    for (const end of ['Desde', 'Hasta']) await field(page, end).fill(formatDay(dayOf(new Date())))
    const { buffer } = await download(button(page, 'Descargar CSV'))
    expect(String(buffer)).toMatch(
      /DC-000004;.*ANULADO.*\s+.*DC-000005;.*Transferencia;Pagado.*\s+.*DC-000006;.*Efectivo;Pagado/,
    )
  })
})

test("a family opens its own document and keeps its NIF, and gets nothing of the shop's or another's", async ({
  visit,
}) => {
  const [page, visitor] = [await visit(shop, shop.family, PHONE), await visit(shop)]
  await page.goto('/cuenta/valoracion/1')
  expect(await pdfText(page, link(page, 'Descargar DC-000001'))).toMatch(
    /es de práctica.*Ane Etxeberria Goñi NIF: 00000000T/,
  )

  await page.goto('/cuenta?section=datos')
  await field(page, 'DNI o NIE').fill('y-1234567-x')
  await button(page, 'Guardar NIF').click()
  await expectToast(page, 'NIF guardado')
  await page.reload()
  await expect(field(page, 'DNI o NIE')).toHaveValue('Y1234567X')

  const statuses = (who) =>
    Promise.all(
      [
        '/cuenta/documento/2',
        '/api/bank-batches/1/file.xml',
        '/api/payments/accountant?from=2020-01-01&to=2099-01-01',
      ].map(async (address) => (await who.request.get(address)).status()),
    )
  expect([await statuses(page), await statuses(visitor)]).toEqual([
    [404, 403, 403],
    [401, 401, 401],
  ])
})
