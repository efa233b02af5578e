import { api } from './browser'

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

export async function structuredData(page) {
  return JSON.parse(await page.locator('script[type="application/ld+json"]').textContent())
}
