// The sample shop speaks Basque. The last test turns it off.
import { addDays, dayOf } from '@/domain/days'

import { api, button, expect, expectAccessible, field, PHONE, region, test } from '../support/browser'
import { mailTo, useShopWithMail } from '../support/mail-browser'
import { expectNoSpanish, spanishOn } from '../support/no-spanish'
import { expectLightScripts, SHOP_DETAILS, structuredData } from '../support/site'
import { linkIn } from '../support/smtp'

const shop = useShopWithMail({ sample: true })

const DETAILS = { ...SHOP_DETAILS, address: 'Adibide kalea 1, 48001 Bilbo', basque: true }
const SAMPLE_BRANDS = ['Tres Ovejas']
const GARMENT = '/prenda/14-peto-de-pana-teja'
const WITH_OWNERS_COPY = [
  '',
  '/novedades',
  '/outlet',
  '/vende-tu-ropa',
  '/como-trabajamos',
  '/por-que-segunda-mano',
  '/contacto',
  GARMENT,
]
const OTHERS = [
  '/prendas',
  '/outlet?talla=0-3',
  '/prendas?q=zzz&talla=3-6',
  '/prenda/2-jersey-azul',
  '/legal/privacidad',
  '/avisame/gakoa',
  '/ez-dago',
]

test.beforeEach(async ({ visit }) => {
  shop.detailed ??= await api(await visit(shop, shop.staff), 'POST', '/globals/shop', DETAILS)
})

const link = (scope, name) => scope.getByRole('link', { name, exact: true })
const hrefs = (links) => links.evaluateAll((all) => all.map((each) => each.getAttribute('href')))

const ask = (address, options = {}) => fetch(shop.url + address, { redirect: 'manual', ...options })

/** The status, and then the page's language or where it sends the browser. */
async function answerTo(address) {
  const response = await ask(address)
  const language = /<html lang="(\w+)"/.exec(await response.text())?.[1]
  return `${response.status} ${response.headers.get('location') ?? language}`
}

async function expectAnswers(answers) {
  for (const [address, answer] of Object.entries(answers))
    expect.soft(await answerTo(address), address).toBe(answer)
}

/** A global with new Spanish, and no Basque, in every text that can have both. */
function rewritten(value) {
  if (Array.isArray(value)) return value.map(rewritten)
  if (typeof value !== 'object' || value === null) return value
  const entries = Object.entries(value).map(([name, inner]) => [
    name,
    `${name}Eu` in value ? 'Texto mío' : rewritten(inner),
  ])
  return Object.fromEntries(entries)
}

test('every address has a twin under /eu, guarded as the Spanish one is', async () => {
  await expectAnswers({
    '/': '200 es',
    '/eu': '200 eu',
    '/eu/novedades?talla=3-6': '200 eu',
    '/eu/prendas?q=body': '200 eu',
    '/auth': '200 es',
    '/eu/auth': '200 eu',
    '/eu/avisame/clave': '200 eu',
    '/eu/no-existe': '404 eu',
    '/eu/cuenta/no-existe': '404 eu',
    '/eu/admin': '404 eu',
    '/cuenta/no-existe': '404 es',
    '/europa': '404 es',
    '/es/cuenta': '404 es',
    '/site/eu/cuenta': '307 /',
    '/site/es/cached/contacto': '307 /',
    '/cliente': '307 /cuenta',
    '/eu/cliente': '307 /eu/cuenta',
    '/eu/perfil': '307 /eu/cuenta?section=datos',
  })

  expect(Object.fromEntries((await ask('/eu/v/clave')).headers)).toMatchObject({
    'referrer-policy': 'no-referrer',
    'x-robots-tag': 'noindex, nofollow',
    'cache-control': expect.stringContaining('no-store'),
  })
  const signIn = await ask('/eu/auth')
  const [, nonce] = /'nonce-(\S+)'/.exec(signIn.headers.get('content-security-policy'))
  expect(await signIn.text()).toContain(`nonce="${nonce}"`)
  expect((await ask('/eu')).headers.get('cache-control')).toBe('public, max-age=0, must-revalidate')

  const fromMailProgram = { method: 'POST', headers: { 'sec-fetch-site': 'cross-site' } }
  expect((await ask('/eu/auth', fromMailProgram)).status).toBe(403)
  expect(await (await ask('/eu/avisame/clave/baja', fromMailProgram)).text()).toBe('Baja eman duzu.')
  expect(await answerTo('/eu/avisame/clave/baja')).toBe('307 /eu/avisame/clave')

  // Polled, because the cache also empties when the clock's minute changes.
  await expect.poll(async () => (await ask('/eu/contacto')).headers.get('x-nextjs-cache')).toBe('HIT')
  const fromBasqueBrowser = await ask('/contacto', { headers: { 'accept-language': 'eu' } })
  expect(await fromBasqueBrowser.text()).toContain('<html lang="es"')
})

test('a Basque page has no Spanish, links to Basque pages, fits a phone and is light', async ({ visit }) => {
  const page = await visit(shop, null, PHONE)
  for (const path of [...WITH_OWNERS_COPY, ...OTHERS]) {
    await page.goto(`/eu${path}`)
    await expect(region(page, 'Cookieak')).toBeVisible()
    await expectNoSpanish(page, { except: SAMPLE_BRANDS })
    const ours = await hrefs(page.locator('a[href^="/"]:not([hreflang])'))
    expect(
      ours.filter((href) => !href.startsWith('/eu')),
      path,
    ).toEqual([])
    expect(await page.locator('html').evaluate((html) => html.scrollWidth), path).toBe(PHONE.width)
    if (path.startsWith('/avisame')) continue
    expect(await expectLightScripts(page), path).not.toMatch(
      /Mes de nacimiento|Jaiotza|Enviar mensaje|Bidali mezua|Mostrar el mapa/,
    )
  }
  await expectAccessible(page)

  await page.locator('h1').evaluate((heading) => {
    heading.innerHTML =
      '<img alt="Fotos">Ver todo <span lang="es">lo que hay</span> <input placeholder="Buscar">'
  })
  expect(await spanishOn(page), 'the check itself').toEqual(['Ver todo ', 'Fotos', 'Buscar'])
})

test('the switch keeps the page and its filters, with or without JavaScript', async ({ browser, visit }) => {
  const plain = await browser.newPage({ baseURL: shop.url, javaScriptEnabled: false })
  for (const path of [
    '/outlet?talla=0-3',
    '/prendas?talla=3-6&q=body&orden=precio',
    GARMENT,
    '/auth?next=%2Fcuenta',
  ]) {
    await plain.goto(path)
    await link(plain, 'Euskara (EU)').click()
    await expect(plain).toHaveURL(`/eu${path}`)
    await expect(link(plain, 'Castellano (ES)')).toHaveAttribute('href', path)
  }
  await plain.close()

  const family = await visit(shop, shop.family)
  await family.goto('/cuenta')
  await family.locator('a[href*="section=avisos"]:visible').click()
  await expect(link(family, 'Euskara (EU)')).toHaveAttribute('href', '/eu/cuenta?section=avisos')
})

test('search engines are told of both languages', async ({ visit }) => {
  const page = await visit(shop)
  const [es, eu] = [shop.url + GARMENT, `${shop.url}/eu${GARMENT}`]
  for (const [url, locale] of [
    [es, 'es_ES'],
    [eu, 'eu_ES'],
  ]) {
    await page.goto(url)
    expect(await hrefs(page.locator('link[rel=canonical], link[hreflang]'))).toEqual([url, es, eu, es])
    await expect(page.locator('meta[property="og:locale"]')).toHaveAttribute('content', locale)
    await expect(page.locator('meta[property="og:url"]')).toHaveAttribute('content', url)
    expect((await structuredData(page)).offers.url).toBe(url)
  }
  const sitemap = await (await ask('/sitemap.xml')).text()
  for (const part of [`<loc>${es}</loc>`, `<loc>${eu}</loc>`, `hreflang="eu" href="${eu}"`])
    expect(sitemap).toContain(part)
})

test('a visitor writes to the shop and asks for an alert in Basque', async ({ visit }) => {
  const page = await visit(shop)
  await page.goto('/eu/contacto?prenda=P-0014')
  await button(page, 'Baztertu cookieak').click()
  await expect(field(page, 'Mezua')).toHaveValue(/P-0014 jantzia/)
  await button(page, 'Bidali mezua').click()
  await expect(field(page, 'Izena')).toHaveAttribute('aria-invalid', 'true')
  await expectNoSpanish(page)
  await field(page, 'Izena').fill('Ane')
  await field(page, 'Helbide elektronikoa').fill('ane@example.com')
  await button(page, 'Bidali mezua').click()
  await expect(page.getByText('Mezua jaso dugu!')).toBeVisible()

  await page.goto('/eu/novedades?talla=3-6')
  await field(page, 'Zure helbide elektronikoa').fill('ane@example.com')
  await button(page, 'Abisatu').click()
  await page.goto(linkIn(await mailTo(shop, 'ane@example.com', /Berretsi/)))
  await expect(page.getByText('Neurria: 3-6 hilabete', { exact: true })).toBeVisible()
  await button(page, 'Berretsi abisua').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Abisatuko dizugu')
  await expectNoSpanish(page)
})

test('whatever the owner has written only in Spanish is marked as Spanish', async ({ visit }) => {
  const staff = await visit(shop, shop.staff)
  const today = dayOf(new Date())
  for (const slug of ['pages', 'faqs', 'figures', 'wanted']) {
    // Until it is saved, a global does not list its empty fields.
    const { result } = await api(staff, 'POST', `/globals/${slug}?depth=0`, {})
    await api(staff, 'POST', `/globals/${slug}`, rewritten(result))
  }
  const closures = [{ from: today, to: addDays(today, 2), reason: 'Texto mío' }]
  await api(staff, 'POST', '/globals/shop', { closures, messagingHours: 'Texto mío' })
  await api(staff, 'PATCH', '/products/14', { description: 'Texto mío' })
  for (const path of WITH_OWNERS_COPY) {
    await staff.goto(`/eu${path}`)
    // The closure's reason is on every page.
    expect(await staff.locator('main [lang=es]', { hasText: 'Texto mío' }).count(), path).toBeGreaterThan(3)
    await expectNoSpanish(staff)
  }

  await staff.goto('/eu/vista-previa/cookies')
  await expect(staff.getByText('Testu hau gaztelaniaz baino ez dago.')).toBeVisible()
  await expectNoSpanish(staff)

  await api(staff, 'POST', '/globals/wanted', { paused: true, pausedUntil: today })
  await staff.goto('/eu/vende-tu-ropa')
  await expect(staff.locator('main .lead')).toHaveText(/tik aurrera jasoko dugu berriro. Texto mío$/)
  await expectNoSpanish(staff)
})

test('with Basque off its pages are gone, and the links that families hold lead to the Spanish', async ({
  visit,
}) => {
  await api(await visit(shop, shop.staff), 'POST', '/globals/shop', { basque: false })
  for (const address of ['/', '/auth', '/sitemap.xml'])
    expect(await (await ask(address)).text(), address).not.toMatch(/hreflang=/i)
  await expectAnswers({
    '/eu': '404 es',
    '/eu/prendas': '404 es',
    '/eu/v/clave': '307 /v/clave',
    '/eu/avisame/clave': '307 /avisame/clave',
    '/eu/auth/callback?code=clave': '307 /auth/callback?code=clave',
  })
  expect((await ask('/eu/prendas?q=body')).status).toBe(404)
})
