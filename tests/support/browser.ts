import { randomUUID } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'

import { expect, test as base } from '@playwright/test'

import { dayOf } from '@/domain/days'

import { CAMERA_FLAGS } from './camera'
import { deviceFor } from './devices'
import { borrowedShop, closeIdleShops, newShop } from './running-shops'
import { enter } from './sessions'

export { expectAccessible, expectSpanishLabels } from './accessibility'
export { expect }

export const PHONE = { width: 360, height: 740 }
export const TABLET = { width: 820, height: 1180 }
export const DESKTOP = { width: 1280, height: 900 }

/** The browser logs every answer that is not a success, including the refusals and outages that a test asks for. */
const REFUSAL_LOGGED =
  /Failed to load resource: (the server responded with a status of 4\d\d|net::ERR_(INTERNET_DISCONNECTED|CONNECTION_REFUSED))/

const origins = new WeakMap()

/** The address of the shop that `page` was opened for, wherever the page is now. */
export function originOf(page) {
  return origins.get(page) ?? new URL(page.url()).origin
}

/** As if long ago. Otherwise the banner comes up when the scripts start, over whatever is being tapped. */
export function declineCookies(page) {
  return page.evaluate(() => localStorage.setItem('cookies-accepted', 'false'))
}

export const test = base.extend({
  // For every file, because one that needed another browser would get another worker, and a cold server.
  launchOptions: ({ launchOptions }, use) =>
    use({ ...launchOptions, args: [...launchOptions.args, ...CAMERA_FLAGS] }),
  idleShops: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      await use()
      await closeIdleShops()
    },
    { scope: 'worker', auto: true },
  ],
  /** A page in a browser of its own, signed in if given credentials, and at no known address. A console error fails the test. */
  visit: async ({ browser, headless }, use, testInfo) => {
    const devices = []
    const errors = []
    const people = []
    const listeners = Object.entries({
      weberror: (error) => errors.push(error.error().message),
      console: (message) => {
        if (message.type() === 'error' && !REFUSAL_LOGGED.test(message.text())) errors.push(message.text())
      },
    })
    await use(async (shop, credentials = null, viewport = DESKTOP) => {
      const device = await deviceFor(browser, shop)
      const { context, page } = device
      devices.push(device)
      await device.resize(viewport, !headless)
      for (const listener of listeners) context.on(...listener)
      origins.set(page, shop.url)
      if (credentials) {
        await declineCookies(page)
        const who = JSON.stringify([shop.url, credentials])
        people.push(who)
        await enter(context, shop.url, credentials, `${who} ${people.filter((each) => each === who).length}`)
      }
      return page
    })
    for (const { context, leave } of devices.reverse()) {
      for (const listener of listeners) context.off(...listener)
      // Playwright's report of a failure describes the page as it is closed.
      await (testInfo.errors.length ? context.close() : leave())
    }
    expect(errors).toEqual([])
  },
})

/** The shop that `open` gives, for the tests of this file or group. */
export function useOpened(open) {
  const shop = {}
  test.beforeAll(async () => {
    Object.assign(shop, await open())
  })
  test.afterAll(() => shop.leave?.(shop))
  return shop
}

/**
 * A shop on the production build: empty, or with the `sample` data. With `embedded`, true or false, it starts from
 * nothing on a server of its own, with the settings that `env` gives once the tests start.
 */
export function useShop({ sample = false, embedded = undefined, env = () => ({}) } = {}) {
  return useOpened(async () =>
    embedded === undefined ? borrowedShop(sample) : newShop(embedded, await env()),
  )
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

/** For `setInputFiles`, which takes seconds to carry megabytes into the page when it is given them in memory. */
export function onDisk(name, content) {
  const file = test.info().outputPath(name)
  writeFileSync(file, content)
  return file
}

export async function signIn(page, { email, password }) {
  await field(page, 'Email').fill(email)
  await field(page, 'Contraseña').fill(password)
  await button(page, 'Iniciar sesión').click()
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

/** Until then the shop covers the spot that was tapped, and Playwright would scroll the page to get round that. */
export function outwaitDoubleTap(page) {
  return page.waitForFunction(() => getComputedStyle(document.documentElement, '::after').content === 'none')
}
