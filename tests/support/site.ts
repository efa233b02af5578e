import { gzipSync } from 'node:zlib'

import { api, expect } from './browser'

const SCRIPT_BUDGET = 165_000

export const SHOP_DETAILS = {
  address: 'Calle del Ejemplo 1, 48001 Bilbao',
  phone: '600 00 00 00',
  whatsapp: '600 00 00 00',
  email: 'hola@example.com',
  instagram: 'ejemplo',
}

export async function createProduct(staffPage, fields = {}) {
  const form = { name: 'Body de prueba', size: '3-6 meses', condition: 'bueno', priceCents: 1000, ...fields }
  return (await api(staffPage, 'POST', '/products', form)).doc
}

/** Stops every request to another origin before it leaves the browser, and lists them. */
export async function holdForeignRequests(page, shop) {
  const held = []
  await page.route(
    (url) => url.origin !== shop.url,
    (route) => {
      held.push(route.request().url())
      return route.fulfill({ contentType: 'text/html', body: '' })
    },
  )
  return held
}

const scripts = {}

/** The script files that the page has loaded are within the budget, gzipped. Gives their source. */
export async function expectLightScripts(page) {
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
  const urls = [...new Set(fetched.filter((name) => /\.js(\?|$)/.test(name)))]
  for (const url of urls.filter((each) => !scripts[each])) {
    const source = await (await page.request.get(url)).text()
    scripts[url] = { source, bytes: gzipSync(source).length }
  }
  const bytes = urls.reduce((sum, url) => sum + scripts[url].bytes, 0)
  expect(bytes, page.url()).toBeGreaterThan(50_000)
  expect(bytes, page.url()).toBeLessThanOrEqual(SCRIPT_BUDGET)
  return urls.map((url) => scripts[url].source).join('')
}

export async function structuredData(page) {
  return JSON.parse(await page.locator('script[type="application/ld+json"]').textContent())
}
