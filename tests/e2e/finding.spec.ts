import { formatMonth, monthOf } from '@/domain/alerts'
import { addDays, addMonths, dayOf, formatLongDay, mondayOf, startOf } from '@/domain/days'

import { api, button, expect, expectAccessible, field, PHONE, region, test } from '../support/browser'
import { mailTo, newMember, useShopWithMail } from '../support/mail-browser'
import { startServer } from '../support/server'
import { createProduct } from '../support/site'
import { linkIn } from '../support/smtp'
import { onServer, runSql } from '../support/storage'

const shop = useShopWithMail()
const today = dayOf(new Date())

const link = (scope, name) => scope.getByRole('link', { name })
const shown = (page) => page.locator('#prendas li h3')
const withoutScript = (browser) =>
  browser.newPage({ baseURL: shop.url, viewport: PHONE, javaScriptEnabled: false })

test('without JavaScript, a parent finds a coat, asks to be told of more, and writes to the shop', async ({
  browser,
  visit,
}) => {
  const staff = await visit(shop, shop.staff)
  const coat = { kind: 'Abrigo', size: '18-24 meses', type: 'outlet', priceCents: 2000 }
  await createProduct(staff, { ...coat, name: 'Trenca azul', brand: 'Nube', outletPriceCents: 900 })
  await createProduct(staff, { ...coat, name: 'Plumífero', outletPriceCents: 1500 })
  await createProduct(staff, { kind: 'Body' })

  const page = await withoutScript(browser)
  await page.goto('/novedades')
  await link(page, /^18-24 meses 86-92 cm 0 prendas/).click()
  await link(page, 'Ver 2 prendas en el outlet').click()
  await expect(shown(page)).toHaveCount(2)

  await page.goto('/prendas?q=abrgio+de+niña+talla+86')
  await expect(page.getByRole('checkbox', { name: '86', checked: true })).toHaveCount(2)
  await expect(page.getByText('Lo más parecido que tenemos es «abrigo» de 12-18 meses o')).toBeVisible()
  await link(page, 'Ver 2 prendas').click()
  await expect(shown(page)).toHaveCount(2)

  await page.goto('/')
  await field(page, 'Buscar ropa').fill('ABRIGOS talla 86')
  await button(page, 'Buscar').click()
  await expect(shown(page)).toHaveText(['Plumífero', 'Trenca azul'])
  await page.locator('summary', { hasText: 'Orden' }).click()
  await link(page, 'Más baratas').click()
  await expect(shown(page)).toHaveText(['Trenca azul', 'Plumífero'])
  await page.locator('summary', { hasText: 'Marca' }).click()
  await link(page, 'Nube 1 prenda').click()
  await expect(page).toHaveURL('/prendas?marca=nube&q=ABRIGOS+talla+86&orden=precio')
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex')

  // The first is a cached page and the second is not.
  for (const address of ['/outlet?talla=18-24', '/prendas?talla=18-24']) {
    await page.goto(address)
    await page.getByRole('checkbox', { name: '24-36 meses' }).check()
    await field(page, 'Tu email').fill('sin-arroba')
    await button(page, 'Avísame').click()
    await expect(page.getByText('El email no es válido')).toBeInViewport()
    await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(2)
    expect(await (await page.request.get(address)).text()).not.toContain('sin-arroba')
  }
  await field(page, 'Tu email').fill('ama@example.com')
  await button(page, 'Avísame').click()
  await expect(page.getByText('Mira tu correo')).toBeInViewport()

  await page.goto(linkIn(await mailTo(shop, 'ama@example.com', /Confirma tu aviso/)))
  await page.reload()
  await expect(page.getByText('Sin confirmar')).toHaveCount(2)
  await button(page, 'Confirmar el aviso').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Te avisaremos')
  await staff.goto('/admin/globals/wanted')
  await expect(staff.getByRole('row', { name: '24-36 meses' })).toContainText('1 familia')
  await button(page, 'Darme de baja').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('No tienes ningún aviso')

  await page.goto('/contacto')
  await field(page, 'Mensaje').fill('¿Tenéis petos?\nGracias')
  await field(page, 'Email').fill('ama@example.com')
  await button(page, 'Enviar mensaje').click()
  await expect(page.getByText('El nombre es obligatorio')).toBeVisible()
  await field(page, 'Nombre').fill('Ama')
  await button(page, 'Enviar mensaje').click()
  await expect(page.getByText('¡Mensaje recibido!')).toBeInViewport()
  expect((await api(staff, 'GET', '/messages')).docs).toMatchObject([{ message: '¿Tenéis petos?\nGracias' }])
  await page.close()
})

test('two processes send Monday’s mail once, and its one click unsubscribes from another site', async ({
  visit,
}) => {
  test.skip(!onServer, 'The embedded database has one process')
  const [[page, { email }], staff] = [await newMember(shop, visit), await visit(shop, shop.staff)]
  const monday = addDays(mondayOf(today), 7)
  const born = monthOf(addMonths(monday, -7))
  await page.goto('/cuenta?section=avisos')
  await field(page, 'Mes de nacimiento').selectOption(born)
  await expectAccessible(page)
  await button(page, 'Guardar el aviso').click()
  await expect(region(page, 'Tus avisos')).toContainText(formatMonth(born))
  await createProduct(staff, { name: 'Peto del lunes', size: '9-12 meses', publishOn: monday })

  const env = {
    ...shop.env,
    SITE_URL: shop.url,
    CLOCK_STARTS: new Date(startOf(monday).getTime() + 13 * 3_600_000).toISOString(),
    NODE_OPTIONS: `--import ${new URL('../support/other-clock.mjs', import.meta.url).href}`,
  }
  const others = await Promise.all([startServer(env), startServer(env)])
  // Each finishes its turn before it stops.
  const mail = await mailTo(shop, email, /Novedades/).finally(() =>
    Promise.all(others.map(({ stop }) => stop())),
  )
  expect(shop.smtp.to(email).filter(({ text }) => text.includes('Peto del lunes'))).toHaveLength(1)

  const { url } = mail.headers.get('list').unsubscribe
  const left = () => runSql(shop.env.DATABASE_URL, 'select from alerts where email = $1', [email])
  await page.goto(url)
  await expect(button(page, 'Darme de baja')).toBeVisible()
  await expectAccessible(page)
  expect(await left()).toHaveLength(1)
  const headers = { origin: 'https://correo.example', 'sec-fetch-site': 'cross-site' }
  const post = (address) => fetch(address, { method: 'POST', headers, body: 'List-Unsubscribe=One-Click' })
  expect([(await post(page.url())).status, (await post(url)).status]).toEqual([403, 200])
  expect(await left()).toEqual([])
})

test('no search is kept in the page cache, so none can push a page out of it', async ({ visit }) => {
  const { request } = await visit(shop)
  const cacheOf = async (address) => (await request.get(address)).headers()['x-nextjs-cache']
  // Polled, because the cache also empties when the clock's minute changes.
  await expect(async () => {
    await cacheOf('/prendas')
    for (const filter of ['q=body', 'talla=x', 'tipo=x', 'marca=x', 'orden=x', 'pagina=700']) {
      const address = `/prendas?${filter}`
      expect([await cacheOf(address), await cacheOf(address)], filter).toEqual([undefined, undefined])
    }
    expect([await cacheOf('/prendas'), await cacheOf('/prendas?fbclid=1')]).toEqual(['HIT', 'HIT'])
  }).toPass()
})

test('the site says when a pause ends, and tells of «Avísame» under an older privacy policy', async ({
  visit,
}) => {
  const staff = await visit(shop, shop.staff)
  const html = async (address) => (await staff.request.get(address)).text()
  await api(staff, 'POST', '/globals/wanted', { paused: true, pausedUntil: addDays(today, 9) })
  expect(await html('/vende-tu-ropa')).toContain(`a partir del ${formatLongDay(addDays(today, 10))}`)

  const sections = async () => (await html('/legal/privacidad')).match(/<h2>Si pides un aviso/g)
  expect(await sections()).toHaveLength(1)
  const [{ id, body }] = (await api(staff, 'GET', '/legal-texts?where[slug][equals]=privacidad')).docs
  body.root.children.length = 1
  await api(staff, 'PATCH', `/legal-texts/${id}`, { body, _status: 'published' })
  expect(await html('/legal/privacidad')).not.toContain('Quién más los ve')
  expect(await sections()).toHaveLength(1)
})
