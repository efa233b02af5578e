import {
  api,
  button,
  createBag,
  createClient,
  doubleTap,
  expect,
  expectAccessible,
  field,
  outwaitDoubleTap,
  region,
  TABLET,
  test,
  useShop,
} from '../support/browser'

const shop = useShop({ sample: true })
const ON_ITS_SIDE = { width: 1024, height: 768 }

const keys = (page, name) => page.getByRole('group', { name })
const prices = (page) => keys(page, 'Añadir con este precio')
const code = (page, name) => keys(page, 'Códigos').getByRole('button', { name })
const size = (page, name) => button(keys(page, 'Tallas'), name)

async function linesOf(page, id) {
  const { lines } = (await api(page, 'GET', `/valuations/${id}/sheet`)).value
  return lines.map((line) => `${line.quantity} ${line.code} ${line.priceCents} ${line.size}`)
}

async function expectKeysInView(page) {
  for (const viewport of [ON_ITS_SIDE, TABLET]) {
    await page.setViewportSize(viewport)
    await page.evaluate(() => scrollTo(0, 0))
    const [lowest, bar] = [await prices(page).boundingBox(), await page.locator('.summary-bar').boundingBox()]
    expect(lowest.y + lowest.height).toBeLessThan(Math.min(bar.y, viewport.height))
  }
}

test('a line is two taps, and keeps its size through a dropped network and a correction', async ({
  visit,
}) => {
  const page = await visit(shop, shop.staff, TABLET)
  // With these the buttons fill both their rows.
  for (const name of ['XA1', 'XB1', 'XC1', 'XD1'])
    await api(page, 'POST', '/codes', { code: name, label: 'Otra prenda', costBp: 3000 })
  const { id } = await createBag(page, await createClient(page), {
    intent: 'receive',
    receivedCount: 0,
    lines: [],
  })
  let sendFigures
  const held = new Promise((resolve) => (sendFigures = resolve))
  await page.route('**/api/valuations/sales', (route) => held.then(() => route.continue()))
  await page.goto(`/admin/valoraciones/${id}`)
  await expect(code(page, 'BB2')).toBeEnabled()
  await expectKeysInView(page)
  const places = () => Promise.all([prices(page), button(page, 'Repetir')].map((each) => each.boundingBox()))
  const atFirst = await places()

  await test.step('three garments of one size are seven taps, while the sales are still on their way', async () => {
    await page.evaluate(() => {
      globalThis.taps = 0
      addEventListener('pointerdown', () => (globalThis.taps += 1))
    })
    await size(page, '3-6 meses').click()
    for (const [name, price] of [
      ['BB2', '2,50'],
      ['PA1', '4,95'],
      ['VE2', '7,95'],
    ]) {
      await code(page, name).click()
      await button(prices(page), price).click()
      await outwaitDoubleTap(page)
    }
    await expect(region(page, 'Líneas (3)').getByText('3-6 meses')).toHaveCount(3)
    expect(await page.evaluate(() => globalThis.taps)).toBe(7)
    await expect(button(prices(page), '2,50')).toHaveCount(0)
    sendFigures()
    await expect(page.getByText(/^Vestido, 3-6 meses · último año: .*venta.* queda/)).toBeVisible()
    expect(await places()).toEqual(atFirst)
  })

  await test.step('offline, a double tap is one line, and an equal garment one tap more', async () => {
    await page.context().setOffline(true)
    await size(page, '6-9 meses').click()
    await doubleTap(button(prices(page), '7,95'))
    await expect(region(page, 'Líneas (4)')).toBeVisible()
    await button(prices(page), '7,95').click()
    await expect(region(page, 'Líneas (5)')).toBeVisible()
    await page.context().setOffline(false)
    await expect(page.getByText('Todo guardado')).toBeVisible()
  })

  await test.step('after a reload the keyboard goes on with that size, or picks another', async () => {
    await page.reload()
    await expect(size(page, '6-9 meses')).toBeEnabled()
    await field(page, 'PVP').pressSequentially('31\nxa1\n32\nxa1')
    for (const key of ['Tab', 'Tab', '9', 'Enter']) await page.keyboard.press(key)
    await code(page, 'XA1').click()
    await expect(prices(page).getByRole('button')).toContainText(['2,50', '31,00', '32,00'])
    await expectAccessible(page, '.screen')
  })

  await button(page, 'Editar la línea BB2').click()
  await field(page.getByRole('dialog'), 'Talla').selectOption('Sin talla')
  await button(page, 'Guardar línea').click()
  await expect
    .poll(() => linesOf(page, id))
    .toEqual([
      '1 BB2 250 null',
      '1 PA1 495 3-6 meses',
      '1 VE2 795 3-6 meses',
      '1 VE2 795 6-9 meses',
      '1 VE2 795 6-9 meses',
      '1 XA1 3100 6-9 meses',
      '1 XA1 3200 9-12 meses',
    ])
})

test('a new valuation carries sizes, and leads to the bag that a lost answer saved', async ({ visit }) => {
  const page = await visit(shop, shop.staff, TABLET)
  await page.goto('/admin/valoraciones/nueva?cliente=1')
  await field(page, 'Prendas recibidas').fill('4')
  await code(page, 'BB2').click()
  await expectKeysInView(page)
  await size(page, '0-3 meses').click()
  await button(prices(page), '2,50').click()
  await code(page, 'PA1').click()
  await button(prices(page), '4,95').click()
  await button(page, 'Editar la línea PA1').click()
  await field(page.getByRole('dialog'), 'Talla').selectOption('3-6 meses')
  await button(page, 'Guardar línea').click()

  const loseAnswer = (route) => route.fetch().then(() => route.abort('internetdisconnected'))
  await page.route('**/api/valuations/new', loseAnswer, { times: 1 })
  await button(page, 'Guardar').click()
  await expect(page.getByText('Error al guardar')).toBeVisible()
  await button(page, 'Quitar la línea PA1').click()
  await button(page, 'Guardar').press('Enter')
  const address = await page.getByRole('link', { name: /Abrir la valoración #\d+/ }).getAttribute('href')
  expect(await linesOf(page, address.split('/').at(-1))).toEqual([
    '1 BB2 250 0-3 meses',
    '1 PA1 495 3-6 meses',
  ])
})
