import {
  api,
  button,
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
  useShop,
} from '../support/browser'
import { readPdf } from '../support/pdf'

const shop = useShop({ sample: true })
const link = (scope, name) => scope.getByRole('link', { name, exact: true })

async function printed(page, name) {
  const response = await page.request.get(await link(page, name).getAttribute('href'))
  expect(response.headers()['content-disposition']).toMatch(/filename="(etiqueta|resguardo)/)
  return readPdf(await response.body())
}

/** Price, Enter, code, Enter: wherever the focus was left by the line before. */
async function keyIn(page, price, code) {
  await page.keyboard.type(`${price}\n${code}\n`)
}

async function offerByLink(visit) {
  const staff = await visit(shop, shop.staff, TABLET)
  const { id } = await createBag(staff, await createClient(staff, { name: 'Garazi Apellidosecreto' }))
  await staff.goto(`/admin/valoraciones/${id}`)
  const address = await field(staff, 'Enlace privado').inputValue()
  return { staff, address, family: await visit(shop, null, TABLET) }
}

test('a family without e-mail goes from intake to cash to closed', async ({ visit }) => {
  const page = await visit(shop, shop.staff, TABLET)
  await page.context().route('https://wa.me/**', (route) => route.fulfill({ body: 'WhatsApp' }))
  const row = (queue) => region(page, queue).getByRole('listitem').filter({ hasText: 'Uxue Prueba' })
  let barcode

  await test.step('the bag is taken in by keyboard, past a warning about the phone', async () => {
    await page.goto('/admin')
    await link(page, 'Recibir bolsa').click()
    await field(page, 'Nombre o teléfono').fill('Uxue Prueba')
    await expect(page.getByText('Ningún cliente coincide')).toBeVisible()
    await page.keyboard.type('\n600000001\n')
    await expect(page.getByRole('button', { name: /Ane Etxeberria/ })).toBeVisible()
    await expectAccessible(page, '.screen')
    await field(page, 'Teléfono').fill('688 11 22 33')
    await field(page, 'Prendas recibidas').fill('6')
    await page.keyboard.press('Enter')
    await expect(region(page, 'Bolsa recibida')).toContainText('Uxue Prueba · 6 prendas')
    ;[
      {
        symbols: [[, barcode]],
      },
    ] = await printed(page, 'Etiqueta de la bolsa')
  })

  await test.step('scanning its label opens it, and it is valued by taps and by keys', async () => {
    await page.goto('/admin')
    await expect(row('Por valorar')).toContainText('6 prendas')
    await page.getByRole('searchbox').pressSequentially(`${barcode}\n`)
    await page.getByRole('button', { name: /^BB2/ }).click()
    await button(page, '2,50').click()
    await button(page, 'Repetir').click()
    await field(page, 'PVP').focus()
    await keyIn(page, '19,99', 'pa1')
    await keyIn(page, '99', 'pa1')
    await button(page, 'Deshacer').click()
    await button(page, 'Mancha 0').dblclick()
    await field(page, 'Mensaje para la familia').fill('Gracias por traerlo')
    await expect(fact(page, 'Total prendas')).toHaveText('3 de 6')
    await expect(fact(page, 'Pago total al cliente')).toBeInViewport()
    await button(page, 'Finalizar y enviar al cliente').click()
    await expect(fact(page, 'Mancha')).toHaveText('2')
    await expect(fact(page, 'Pago total al cliente')).toHaveText('7,70 €')
  })

  await test.step('«Hoy» holds it until WhatsApp has been opened', async () => {
    await page.goto('/admin?cola=avisar', { waitUntil: 'networkidle' })
    const opened = page.context().waitForEvent('page')
    await row('Por avisar')
      .getByRole('link', { name: /WhatsApp/ })
      .click()
    await expect(await opened).toHaveURL(
      /wa\.me\/\?text=Tienda%20en%20pruebas.*Hola.*Uxue.*%2Fv%2F[0-9a-f]{32}$/,
    )
    await link(row('Esperando respuesta'), 'Anotar respuesta').click()
    await expect(region(page, 'Historial')).toContainText('WhatsApp abierto')
  })

  await test.step('one sheet at the counter closes it, and its tags print', async () => {
    await button(page, 'La familia está aquí').click()
    await button(page, 'Efectivo en tienda').click()
    await expectAccessible(page, 'dialog')
    await button(page, 'Registrar todo').click()
    await expect(region(page, 'Pagos')).toContainText('7,70 € Efectivo en tienda')
    await expect(fact(page, 'Entregadas')).toHaveText('3')

    await link(page, 'Etiquetas de precio').click()
    await button(page, 'Brother 62 × 29').click()
    expect((await printed(page, 'Imprimir 3 etiquetas')).map(({ size }) => size)).toEqual(
      Array(3).fill([62, 29]),
    )
    await expectAccessible(page, '.screen')
    await field(page, 'Talla de Body bebé').first().selectOption('3-6 meses')
    await field(page, 'Estado de Body bebé').first().selectOption('excelente')
    await expectToast(page, 'Etiqueta actualizada')
    await link(page, 'Al catálogo').click()
    await expect(page.getByRole('list', { name: 'Prendas de la bolsa' })).toContainText(
      /Body bebé.*3-6 meses/,
    )
    await page.goto('/admin')
    await expect(region(page, 'Por valorar')).toBeVisible()
    await expect(page.getByText('Uxue Prueba')).toHaveCount(0)
  })
})

test("a family without an account chooses 'recoger', accepts and gives an IBAN through its link", async ({
  visit,
}) => {
  const { staff, family, address } = await offerByLink(visit)
  const response = await family.goto(address)
  expect(response.headers()).toMatchObject({
    'referrer-policy': 'no-referrer',
    'x-robots-tag': 'noindex, nofollow',
  })
  expect(response.headers()['cache-control']).toContain('no-store')
  expect(await response.text()).not.toMatch(/Apellidosecreto|PA1|19,99|priceCents/)
  const preview = await family
    .locator('title, meta')
    .evaluateAll((tags) => tags.map((tag) => tag.outerHTML).join())
  expect(preview).toContain('og:description')
  expect(preview).not.toMatch(/Garazi|12,64/)
  await expect(region(family, 'Prenda a prenda').getByRole('listitem')).toHaveText([
    /^2 Pantalón.* 12,64/,
    /^3 /,
  ])

  await family.getByRole('button', { name: /Recogerlas/ }).click()
  await expect(family.getByText('Te guardamos las prendas').first()).toBeVisible()
  await button(family, 'Aceptar valoración').click()
  await family.getByRole('button', { name: /Transferencia bancaria/ }).click()
  await field(family, 'IBAN').fill('ES91 2100 0418 4502 0005 1332')
  await field(family, 'Titular de la cuenta').fill('Garazi Apellidosecreto')
  await button(family, 'Guardar IBAN').click()
  await expect(region(family, 'Forma de pago')).toContainText('ES•• •••• 1332')
  expect(await (await family.reload()).text()).not.toMatch(/Apellidosecreto|2100 ?0418/)
  await family.setViewportSize(PHONE)
  await expectAccessible(family)

  await staff.reload()
  await expect(fact(staff, 'IBAN')).toHaveText('ES91 2100 0418 4502 0005 1332')
  await button(staff, 'Anular').click()
  await button(staff, 'Anular y crear otro').click()
  await expect(field(staff, 'Enlace privado')).not.toHaveValue(address)
  expect((await family.reload()).status()).toBe(404)
  await expect(family.getByRole('heading', { name: 'Este enlace ya no funciona' })).toBeVisible()
  await family.goto('/vende-tu-ropa')
  await expect(family.getByText(/tardamos unos \d+ días/)).toBeVisible()
})

test('a page left open cannot accept an offer that has since been corrected', async ({ visit }) => {
  const { staff, family, address } = await offerByLink(visit)
  await family.goto(address)
  await button(staff, 'Corregir oferta').click()
  await button(staff.getByRole('dialog'), 'Corregir oferta').click()
  await button(staff, 'Deshacer').click()
  await button(staff, 'Finalizar y enviar al cliente').click()
  await expect(fact(staff, 'Estado')).toContainText('Resumen Listo')

  await button(family, 'Aceptar valoración').click()
  await expectToast(family, 'La tienda ha corregido la oferta')
  await expect(region(family, 'Importe')).toContainText('6,32 €')
  await expect(button(family, 'Aceptar valoración')).toBeEnabled()
})

test('a connection cut in the middle of line entry loses, doubles and reorders nothing', async ({
  visit,
}) => {
  const first = await visit(shop, shop.staff, TABLET)
  const context = first.context()
  const { id } = await createBag(first, await createClient(first), {
    intent: 'save',
    lines: [],
    receivedCount: 9,
  })
  const savedPrices = async () =>
    (await api(first, 'GET', `/valuation-lines?where[valuation][equals]=${id}`)).docs.map(
      (line) => line.priceCents,
    )
  const { doc: doomed } = await api(first, 'POST', '/codes', { code: 'ZZ9', label: 'Efímero', costBp: 1000 })
  const page = await context.newPage()
  await page.goto(`/admin/valoraciones/${id}`, { waitUntil: 'networkidle' })

  // The worst cut: the first line reaches the server, and its answer never comes back.
  await context.route('**/lines', async (route) => {
    await route.fetch()
    await route.abort('internetdisconnected')
  })
  await field(page, 'PVP').focus()
  for (const [price, code] of [
    ['1', 'pa1'],
    ['2', 'zz9'],
    ['3', 'bb2'],
    ['3', 'bb2'],
  ])
    await keyIn(page, price, code)
  await page.keyboard.type('4,5')
  await expect(region(page, 'Totales')).toContainText('4 cambios sin guardar')
  await expect(fact(page, 'Total prendas')).toHaveText('4 de 9')
  await expect(button(page, 'Finalizar y enviar al cliente')).toBeDisabled()
  expect(await savedPrices()).toEqual([100])

  await page.close()
  await api(first, 'DELETE', `/codes/${doomed.id}`)
  await context.unrouteAll({ behavior: 'ignoreErrors' })
  await first.goto('/admin')
  await link(first, 'Abrir y guardar').click()
  await expect(field(first, 'PVP')).toHaveValue('4,5')
  await expect(
    first.getByText('No se pudo añadir la línea 1 × ZZ9 a 2. Ese código ya no existe'),
  ).toBeVisible()
  await expect.poll(savedPrices).toEqual([100, 300, 300])
  await button(first, 'Descartar').click()
  await expect(region(first, 'Totales')).toContainText('Hay una línea sin añadir')
})

test('a duplicate is merged from the sheet of the client that stays', async ({ visit }) => {
  const page = await visit(shop, shop.staff, TABLET)
  const [survivor, duplicate] = [
    await createClient(page),
    await createClient(page, { name: 'Ficha Repetida' }),
  ]
  await createBag(page, duplicate)
  await page.goto(`/admin/clientes/${survivor.id}`)
  await button(page, 'Fusionar un duplicado').click()
  await field(page, 'Cliente').fill('repetida')
  await page.getByRole('option', { name: /Ficha Repetida/ }).click()
  await button(page, 'Fusionar').click()
  await button(page.getByRole('dialog'), 'Fusionar').click()
  await expect(fact(page, 'Códigos anteriores')).toHaveText(duplicate.code)
  await expect(region(page, 'Valoraciones (1)')).toBeVisible()
})
