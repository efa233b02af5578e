import {
  api,
  button,
  DESKTOP,
  expect,
  expectAccessible,
  PHONE,
  region,
  signIn,
  test,
  useShop,
} from '../support/browser'
import { expectLightScripts, holdForeignRequests, SHOP_DETAILS, structuredData } from '../support/site'
import { onServer, runSql } from '../support/storage'

const shop = useShop({ sample: true })

const [ON_SALE, SOLD] = ['/prenda/14-peto-de-pana-teja', '/prenda/2-jersey-azul']
const ROUTES = [
  ...[
    '/',
    '/novedades',
    '/outlet',
    '/vende-tu-ropa',
    '/como-trabajamos',
    '/por-que-segunda-mano',
    '/contacto',
  ],
  ...[
    '/legal/aviso-legal',
    '/legal/privacidad',
    '/legal/cookies',
    '/outlet?talla=0-3',
    '/prendas?q=rayas&talla=3-6',
    ON_SALE,
    SOLD,
  ],
]
const MISSING = '/esto/no-existe'

test.beforeEach(async ({ visit }) => {
  shop.detailed ??= await api(await visit(shop, shop.staff), 'POST', '/globals/shop', SHOP_DETAILS)
})

const link = (scope, name) => scope.getByRole('link', { name, exact: true })

/** The sum of every layout shift since the page began to load. */
function layoutShift(page) {
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined)
    observer.observe({ type: 'layout-shift', buffered: true })
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0)
  })
}

test('the header offers staff the back office, from the same cached page that everyone gets', async ({
  visit,
}) => {
  const [visitor, family, staff] = [
    await visit(shop),
    await visit(shop, shop.family),
    await visit(shop, shop.staff),
  ]
  for (const page of [visitor, family, staff]) await page.goto('/')
  await expect(link(staff, 'Admin')).toHaveAttribute('href', '/admin')
  await expect(link(family, 'Cuenta (sesión iniciada)')).toBeVisible()
  await expect(link(family, 'Admin')).toHaveCount(0)
  await expect(link(visitor, 'Cuenta')).toBeVisible()

  // Polled, because the cache also empties when the clock's minute changes.
  await expect(async () => {
    const [theirs, ours] = [await staff.request.get('/'), await visitor.request.get('/')]
    expect(ours.headers()['x-nextjs-cache']).toBe('HIT')
    expect(await ours.text()).toBe(await theirs.text())
  }).toPass()
})

for (const viewport of [PHONE, DESKTOP]) {
  test(`every page at ${viewport.width} px is accessible, still, light, and asks nothing of other sites`, async ({
    visit,
  }) => {
    const page = await visit(shop, null, viewport)
    const foreign = await holdForeignRequests(page, shop)
    for (const route of [...ROUTES, MISSING]) {
      expect((await page.goto(route)).status(), route).toBe(route === MISSING ? 404 : 200)
      await expect(region(page, 'Cookies')).toBeVisible()
      await expectAccessible(page)
      expect(await layoutShift(page), route).toBeLessThan(0.02)
      await expectLightScripts(page)
    }
    expect(foreign).toEqual([])
  })
}

test('without JavaScript, a phone can use the menu, the filter and the questions, and read a 404', async ({
  browser,
}) => {
  const page = await browser.newPage({ baseURL: shop.url, viewport: PHONE, javaScriptEnabled: false })
  await page.goto('/')
  for (const question of ['¿La ropa está lavada?', '¿Qué tallas tenéis?'])
    await page.getByText(question).click()
  await expect(page.locator('main details[open]')).toHaveText(/De 0 a 36 meses/)

  await page.locator('summary', { hasText: 'Menú' }).click()
  await link(page.getByRole('banner'), 'Novedades').click()
  await page.getByRole('link', { name: /^3-6 meses/ }).click()
  await expect(page).toHaveURL('/novedades?talla=3-6#prendas')
  await expect(page.locator('#prendas h3')).toHaveText(['Body de rayas verde', 'Pijama de estrellas'])

  await page.goto(MISSING)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Página no encontrada')
  await page.close()
})

test('the menu opens by keyboard, and a list that is slow to come shows its skeleton', async ({ visit }) => {
  const page = await visit(shop)
  const header = page.getByRole('banner')
  await page.goto('/novedades')
  await button(page, 'Rechazar cookies').click()
  await header.getByText('Comprar ropa').press('Enter')
  await expect(link(header, 'Novedades')).toHaveAttribute('aria-current', 'page')
  await page.keyboard.press('Escape')
  await expect(link(header, 'Novedades')).toBeHidden()

  // An answer without content leaves the browser on the page, as one that has not come yet does.
  await page.route(/talla=/, (route) => route.fulfill({ status: 204 }))
  await page.getByRole('link', { name: /^3-6 meses/ }).click()
  await expect(page.getByRole('status', { name: 'Cargando prendas' }).locator('> div')).toHaveCount(6)
})

test('the map waits for consent or a click, and consent can be taken back', async ({ visit }) => {
  const page = await visit(shop)
  const foreign = await holdForeignRequests(page, shop)
  const map = page.locator('iframe')
  const choice = () => page.evaluate(() => localStorage.getItem('cookies-accepted'))
  await page.goto('/contacto')
  await expect(page.getByText(/^(Abierto|Cerrado) ahora/)).toBeVisible()
  await expect(region(page, 'Cookies')).toBeInViewport()
  for (let stop = 1; stop <= 3; stop++) await page.keyboard.press('Tab')
  await expect(button(page, 'Rechazar cookies')).toBeFocused()
  await page.keyboard.press('Enter')
  expect([await choice(), foreign]).toEqual(['false', []])
  await button(page, 'Mostrar el mapa').click()
  await expect.poll(() => foreign).toEqual([expect.stringContaining('Calle%20del%20Ejemplo')])
  await button(page, 'Preferencias de cookies').click()
  await button(page, 'Rechazar cookies').click()
  await expect(map).toHaveCount(0)

  await page.reload()
  await expect(button(page, 'Mostrar el mapa')).toBeEnabled()
  await expect(region(page, 'Cookies')).toBeHidden()
  for (const [answer, stored, maps] of [
    ['Aceptar', 'true', 1],
    ['Rechazar', 'false', 0],
  ]) {
    await button(page, 'Preferencias de cookies').click()
    await button(page, `${answer} cookies`).click()
    await expect(map).toHaveCount(maps)
    expect(await choice()).toBe(stored)
  }
})

test('a link to a file asks whoever is signed out to sign in, and then gives it', async ({ visit }) => {
  for (const [address, person] of [
    ['/cuenta/documento/1', shop.family],
    ['/api/valuations/9/receipt.pdf', shop.staff],
  ]) {
    const page = await visit(shop)
    await page.goto(address)
    await expect(page).toHaveURL(`/auth?next=${encodeURIComponent(address)}`)
    const opening = page.waitForResponse(
      (answer) => answer.url() === shop.url + address && answer.request().isNavigationRequest(),
    )
    await signIn(page, person)
    expect((await opening).headers()['content-type']).toBe('application/pdf')
  }
})

test('a product can be shared and asked about, and a sold one offers others of its size', async ({
  visit,
}) => {
  const page = await visit(shop)
  await page.goto('/prenda/14-un-nombre-antiguo')
  await expect(page).toHaveTitle('Peto de pana teja, 9-12 meses · Berriro')
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', shop.url + ON_SALE)
  const chat = new URL(await link(page, 'Preguntar por WhatsApp').getAttribute('href'))
  expect([chat.pathname, chat.searchParams.get('text')]).toEqual([
    '/34600000000',
    expect.stringContaining('P-0014'),
  ])
  const { offers } = await structuredData(page)
  expect(offers).toMatchObject({
    price: '11.50',
    priceCurrency: 'EUR',
    availability: 'https://schema.org/InStoreOnly',
  })
  expect(offers.seller.openingHoursSpecification).toHaveLength(11)

  await page.goto(SOLD)
  await expect(page.getByText('Esta prenda ya se ha vendido')).toBeVisible()
  await expect(page.locator('main li h3')).toHaveText(['Peto de pana teja', 'Pantalón con rodilleras'])
  expect((await structuredData(page)).offers.availability).toBe('https://schema.org/SoldOut')
})

test('search engines get a title, a description and a picture for each public page, and no private one', async ({
  visit,
}) => {
  const { request } = await visit(shop)
  const text = async (address) => (await request.get(address)).text()
  expect(await text('/robots.txt')).toContain(`Sitemap: ${shop.url}/sitemap.xml`)
  const addresses = [...(await text('/sitemap.xml')).matchAll(/<loc>(.*?)</g)].map(([, address]) => address)
  expect(addresses).toHaveLength(2 * (11 + 12))

  const titles = new Set()
  for (const address of addresses) {
    const head = (await text(address)).split('</head>')[0]
    titles.add(`${/lang="(\w+)/.exec(head)[1]} ${/<title>(.+?)</.exec(head)[1]}`)
    expect(head).toMatch(/<meta name="description" content="[^"]{20}/)
    expect(new URL(/rel="canonical" href="(.*?)"/.exec(head)[1]).href).toBe(address)
    const picture = await request.get(/og:image" content="(.*?)"/.exec(head)[1])
    expect(picture.headers()['content-type']).toMatch(/^image\/(png|jpeg)/)
  }
  expect(titles.size).toBe(addresses.length)
  expect((await request.get('/favicon.ico')).ok()).toBe(true)
  expect(await text('/auth')).toContain('<meta name="robots" content="noindex"')
})

test('a list that cannot be read says so, and the retry works once it can', async ({ visit }) => {
  test.skip(!onServer, 'Only the shop itself can connect to the embedded database')
  const page = await visit(shop)
  const address = '/novedades?talla=12-18'
  await runSql(shop.env.DATABASE_URL, 'alter table products rename to products_away')
  const response = await page.request.get(address)
  await runSql(shop.env.DATABASE_URL, 'alter table products_away rename to products')

  expect(response.status()).toBe(503)
  expect(await response.text()).toMatch(/<h1[^>]*>Error al cargar los productos<.*Reintentar/)
  await page.goto(address)
  await expect(link(page, 'Vestido de lunares mostaza')).toBeVisible()
})
