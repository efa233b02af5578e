import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'

import AxeBuilder from '@axe-core/playwright'
import { expect, test as base } from '@playwright/test'

import { dayOf } from '@/domain/days'
import { NOTICE_COOKIE } from '@/ui/site/notice-cookie'

import { printedSignIn, startServer } from './server'
import { newStorage } from './storage'

export { expect }

export const PHONE = { width: 360, height: 740 }
export const TABLET = { width: 820, height: 1180 }
export const DESKTOP = { width: 1280, height: 900 }

const OWNER = { email: 'tienda@example.com', password: 'una-clave-de-prueba' }

/** The browser logs every answer that is not a success, including the refusals and outages that a test asks for. */
const REFUSAL_LOGGED =
  /Failed to load resource: (the server responded with a status of 4\d\d|net::ERR_(INTERNET_DISCONNECTED|CONNECTION_REFUSED))/

const sessions = new Map()
const origins = new WeakMap()

/** The address of the shop that `page` was opened for, wherever the page is now. */
export function originOf(page) {
  return origins.get(page) ?? new URL(page.url()).origin
}

/** Checking a password is slow on purpose, so a session that still works is handed on to the next test. */
async function enter(page, credentials, key) {
  const kept = sessions.get(key)
  if (kept) {
    await page.context().addCookies(kept)
    // Someone who is signed in is sent on from there.
    if ((await page.request.get('/auth', { maxRedirects: 0 })).status() === 307) return
  }
  await page.goto('/auth')
  await signIn(page, credentials)
  await page.waitForURL(/\/cuenta/)
  const cookies = await page.context().cookies()
  sessions.set(
    key,
    cookies.filter(({ name }) => name !== NOTICE_COOKIE),
  )
}

export const test = base.extend({
  /** A page in a browser of its own, signed in if given credentials, and at no known address. A console error fails the test. */
  visit: async ({ browser }, use) => {
    const contexts = []
    const errors = []
    const people = []
    await use(async (shop, credentials = null, viewport = DESKTOP) => {
      const context = await browser.newContext({ baseURL: shop.url, viewport })
      contexts.push(context)
      context.on('weberror', (error) => errors.push(error.error().message))
      context.on('console', (message) => {
        if (message.type() === 'error' && !REFUSAL_LOGGED.test(message.text())) errors.push(message.text())
      })
      const page = await context.newPage()
      origins.set(page, shop.url)
      if (credentials) {
        // They answered the cookie banner long ago. It comes up when the scripts start, over whatever is being tapped.
        await context.addInitScript(() => {
          if (globalThis.location.protocol === 'http:') localStorage.setItem('cookies-accepted', 'false')
        })
        const who = JSON.stringify([shop.url, credentials])
        people.push(who)
        await enter(page, credentials, `${who} ${people.filter((each) => each === who).length}`)
      }
      return page
    })
    for (const context of contexts) await context.close()
    expect(errors).toEqual([])
  },
})

/**
 * Starts a shop from the production build for the tests of this file or group. `sample` fills it with
 * the sample data; `env` may be a function, for settings that are known only once the tests start.
 */
export function useShop({ sample = false, embedded = undefined, env = {} } = {}) {
  const shop = {}
  test.beforeAll(async () => {
    shop.storage = await newStorage(
      sample ? { copyOf: JSON.parse(process.env.SAMPLE_TEMPLATE) } : { embedded },
    )
    const people = sample
      ? { BERRIRO_DEMO: '1' }
      : { ADMIN_EMAIL: OWNER.email, ADMIN_PASSWORD: OWNER.password }
    shop.env = { ...shop.storage.env, ...people, ...(typeof env === 'function' ? await env() : env) }
    shop.server = await startServer(shop.env)
    shop.url = shop.server.url
    shop.staff = sample ? printedSignIn(shop.server, 'Personal') : OWNER
    if (sample) shop.assistant = printedSignIn(shop.server, 'Mostrador')
    if (sample) shop.family = printedSignIn(shop.server, 'Familia')
  })
  test.afterAll(async () => {
    await shop.server?.stop()
    await shop.storage?.discard()
  })
  return shop
}

export function button(scope, name) {
  return scope.getByRole('button', { name, exact: true })
}

export function field(scope, label) {
  return scope.getByLabel(label, { exact: true })
}

export function region(page, name) {
  return page.getByRole('region', { name })
}

/** The value beside a name in a list of facts. */
export function fact(scope, name) {
  return scope.locator(`dt:text-is("${name}") + dd`)
}

export async function expectToast(page, text) {
  await expect(page.locator('[data-sonner-toast]').filter({ hasText: text }).first()).toBeVisible()
}

/** The file that a click on `control` saves, in the shape that `setInputFiles` takes. */
export async function download(control) {
  const [saved] = await Promise.all([control.page().waitForEvent('download'), control.click()])
  const buffer = readFileSync(await saved.path())
  return { name: saved.suggestedFilename(), buffer, mimeType: 'application/octet-stream' }
}

export async function signIn(page, { email, password }) {
  await field(page, 'Email').fill(email)
  await field(page, 'Contraseña').fill(password)
  await button(page, 'Iniciar sesión').click()
}

/** No axe violation (WCAG 2.2 AA) and no sideways scroll. `within` narrows axe to our part of a Payload page. */
export async function expectAccessible(page, within = 'html') {
  // After a move within the app, Next sends the title a moment after the page.
  await expect(page).toHaveTitle(/\S/)
  const { violations } = await new AxeBuilder({ page })
    // Otherwise it opens a second page each time, which only frames from other sites need.
    .setLegacyMode()
    .include(within)
    .exclude('[data-sonner-toast]')
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze()
  expect(violations.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html}`)).toEqual([])
  const overflow = await page.locator('html').evaluate((html) => html.scrollWidth - html.clientWidth)
  expect(overflow, `sideways scroll on ${page.url()}`).toBe(0)
}

/** Calls the REST API as whoever is signed in on `page`. */
export async function api(page, method, path, data = undefined) {
  const response = await page.request.fetch(`/api${path}`, {
    method,
    data,
    headers: { origin: originOf(page) },
  })
  const body = await response.json()
  expect(response.ok(), JSON.stringify(body)).toBe(true)
  return body
}

export async function clientByEmail(staffPage, email) {
  return (await api(staffPage, 'GET', `/clients?where[email][equals]=${encodeURIComponent(email)}`)).docs[0]
}

export async function createClient(staffPage, fields = {}) {
  const form = {
    name: 'Familia de Prueba',
    address: 'Calle del Ejemplo 1',
    postcode: '48001',
    phone: '600 11 22 33',
  }
  const email = `${randomUUID().slice(0, 8)}@example.com`
  return (
    await api(staffPage, 'POST', '/clients', { ...form, contact: 'Prueba', language: 'es', email, ...fields })
  ).doc
}

/** Five garments, of which two are on offer for 12,64 €, unless told otherwise. It needs the code PA1 at 40 %. */
export async function createBag(staffPage, client, fields = {}) {
  const lines = (fields.lines ?? [{}, {}]).map((line) => ({
    uid: randomUUID(),
    price: '19,99',
    quantity: 1,
    code: 'PA1',
    ...line,
  }))
  const bag = {
    uid: randomUUID(),
    intent: 'send',
    client: client.id,
    date: dayOf(new Date()),
    receivedCount: 5,
  }
  return (await api(staffPage, 'POST', '/valuations/new', { ...bag, ...fields, lines })).value
}

export async function typeLine(scope, price, quantity, code) {
  await field(scope, 'PVP').fill(price)
  await field(scope, 'Cantidad').fill(quantity)
  await field(scope, 'Código').fill(code)
}

/** Two taps on one spot, as far apart in time as a finger's are. The page may move in between. */
export async function doubleTap(control, pause = 250) {
  const { mouse } = control.page()
  await control.hover()
  await mouse.down()
  await mouse.up()
  await control.page().waitForTimeout(pause)
  await mouse.down()
  await mouse.up()
}
