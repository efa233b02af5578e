import {
  button,
  expect,
  expectToast,
  fact,
  field,
  PHONE,
  region,
  signIn,
  TABLET,
  test,
  typeLine,
  useShop,
} from '../support/browser'
import { readRows } from '../support/csv'
import { onServer } from '../support/storage'

const SAMPLE_CODE_AT = { '0,30': 'CA1', '0,325': 'PJ1', '0,35': 'BB2', '0,40': 'PA1', '0,50': 'AB3' }
// More than the 10 rows that Payload returns unless told otherwise.
const ROWS = readRows('money.csv').filter(
  (row) => SAMPLE_CODE_AT[row.porcentaje_coste] && row.cantidad !== '999',
)
const BAG = [...ROWS, ROWS[0], ROWS[1]]
const TOTAL = '75,35 €'

for (const engine of ['PostgreSQL server', 'embedded database']) {
  test.describe(`on the ${engine}`, () => {
    test.skip(engine === 'PostgreSQL server' && !onServer, 'There is no PostgreSQL server')
    const shop = useShop({ embedded: engine === 'embedded database' })

    test('a bag goes from the counter to payment', async ({ visit }) => {
      const staff = await visit(shop, shop.staff, TABLET)
      const phone = await visit(shop, null, PHONE)
      let family

      await test.step('the owner creates the sample data, which brings a family with an account', async () => {
        await staff.goto('/admin')
        await button(staff, 'Crear datos de ejemplo').click()
        await expect(staff.getByText('Tienda en pruebas.')).toBeVisible({ timeout: 90_000 })
        await staff.getByRole('link', { name: 'Nueva Valoración' }).waitFor()
        const password = await fact(staff, 'Contraseña').innerText()
        family = { email: 'mikel.ejemplo@example.com', password }
      })

      await test.step('staff value the bag line by line and send the offer', async () => {
        await staff.getByRole('link', { name: 'Nueva Valoración' }).click()
        await field(staff, 'Cliente').fill('URRUTIA')
        await staff.getByRole('option', { name: /Mikel Urrutia Sanz/ }).click()
        await field(staff, 'Prendas recibidas').fill('30')
        await expect(field(staff, 'Número')).toHaveValue('16')

        expect(BAG).toHaveLength(13)
        for (const [index, row] of BAG.entries()) {
          await typeLine(staff, row.pvp, row.cantidad, SAMPLE_CODE_AT[row.porcentaje_coste])
          await button(staff, 'Añadir Línea').click()
          await expect(
            region(staff, 'Líneas')
              .getByRole('row')
              .nth(index + 1),
          ).toContainText(`${row.pago_linea} €`)
        }
        await expect(fact(staff, 'Pago total al cliente')).toHaveText(TOTAL)

        await button(staff, 'Finalizar y enviar al cliente').click()
        await expectToast(staff, 'Valoración finalizada')
        const row = staff.getByRole('row', { name: /#16/ })
        await expect(row).toContainText('Pendiente Aceptación')
        await expect(row).toContainText(TOTAL)
        await row.getByRole('link', { name: 'Ver Detalle' }).click()
        await expect(region(staff, 'Líneas (13)').getByRole('row')).toHaveCount(14)
      })

      await test.step('the family accepts on their phone and gives an IBAN', async () => {
        await phone.goto('/cuenta?section=valoraciones')
        await signIn(phone, family)
        await expect(phone.getByText('¡Bienvenido de vuelta!')).toBeVisible()
        await phone.getByRole('link', { name: /^VAL-\d{4}-0016$/ }).click()
        await expect(region(phone, 'Importe')).toContainText(TOTAL)
        await expect(region(phone, 'Importe').getByRole('definition')).toHaveText(['30', '26', '4'])

        await phone.getByRole('button', { name: /Recogerlas/ }).click()
        await expect(phone.getByText('Te guardamos las prendas')).toBeVisible()
        await button(phone, 'Aceptar valoración').click()
        await expectToast(phone, 'Valoración aceptada correctamente')
        await expect(region(phone, 'Forma de pago')).toContainText('Sin elegir')

        await phone.getByRole('button', { name: /Transferencia bancaria/ }).click()
        await field(phone, 'IBAN').fill('es91 2100 0418 4502 0005 1333')
        await button(phone, 'Guardar IBAN').click()
        await expect(field(phone, 'IBAN')).toHaveAccessibleDescription(/dígitos de control/)
        await expect(field(phone, 'IBAN')).toHaveValue('es91 2100 0418 4502 0005 1333')
        await field(phone, 'IBAN').fill('es91 2100 0418 4502 0005 1332')
        await button(phone, 'Guardar IBAN').click()
        await expect(region(phone, 'Forma de pago')).toContainText('Pago pendiente')
      })

      await test.step('staff pay and hand back the rest', async () => {
        await staff.reload()
        await expect(fact(staff, 'IBAN')).toHaveText('ES91 2100 0418 4502 0005 1332')
        await button(staff, 'Marcar como Pagada').dblclick()
        await expectToast(staff, 'Valoración marcada como pagada')
        await button(staff, 'Entregada').click()
        await expect(fact(staff, 'Entregadas')).toHaveText('4')
        await expect(staff.locator('[aria-current=step]')).toHaveText('Pago realizado')
        await expect(region(staff, 'Pagos').getByRole('listitem')).toHaveText([
          new RegExp(`^${TOTAL.replace(' ', '\\s')} Transferencia`),
        ])
      })

      await test.step('the family sees that it is paid', async () => {
        await phone.reload()
        await expect(region(phone, 'Forma de pago')).toContainText('Pago realizado el')
        await expect(region(phone, 'Prendas no aceptadas')).toContainText('Ya has recogido 4 prendas')
      })
    })
  })
}
