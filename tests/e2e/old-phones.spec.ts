import {
  api,
  button,
  createBag,
  createClient,
  expect,
  expectToast,
  field,
  PHONE,
  region,
  signIn,
  test,
  useShop,
} from '../support/browser'
import { expectLightScripts } from '../support/site'

const shop = useShop({ sample: true })

const IBAN = 'ES9121000418450200051332'
const SCRIPTS = '**/_next/**/*.js'

async function newOffer(staff, language) {
  const { id } = await createBag(staff, await createClient(staff, { language }))
  const { link } = (await api(staff, 'GET', `/valuations/${id}/sheet`)).value
  return { link, stored: () => api(staff, 'GET', `/valuations/${id}`) }
}

const choose = (page, name) => page.getByRole('radio', { name }).check()

test('without JavaScript, a family accepts with a way of payment, changes it, or rejects', async ({
  browser,
  visit,
}) => {
  const staff = await visit(shop, shop.staff)
  const page = await browser.newPage({ viewport: PHONE, javaScriptEnabled: false })
  const { link, stored } = await newOffer(staff, 'es')
  await page.goto(link)
  await button(page, 'Aceptar valoración').click()
  await expect(page.getByRole('alert')).toHaveText('Elige cómo quieres cobrar')

  await choose(page, 'Transferencia bancaria')
  await field(page, 'IBAN').fill(`${IBAN.slice(0, -1)}3`)
  await field(page, 'Titular de la cuenta').fill('Ane Etxeberria')
  await button(page, 'Aceptar valoración').click()
  await expect(page.getByRole('alert')).toHaveText(/dígitos de control/)
  expect((await stored()).status).toBe('valorada_pendiente_aceptacion')

  await field(page, 'IBAN').fill(IBAN)
  const [posted] = await Promise.all([
    page.waitForRequest((request) => request.method() === 'POST'),
    button(page, 'Aceptar valoración').click(),
  ])
  await expect(region(page, 'Forma de pago')).toContainText('Pago pendiente')
  expect(await stored()).toMatchObject({ status: 'aceptada', iban: IBAN, accountHolder: 'Ane Etxeberria' })
  expect(await posted.headerValue('referer'), 'the link is a key').toBe(`${shop.url}/`)

  await choose(page, 'Efectivo en tienda')
  await button(page, 'Guardar forma de pago').click()
  await choose(page, 'Reciclarlas')
  await button(page, 'Guardar mi elección').click()
  await expect.poll(stored).toMatchObject({ paymentMethod: 'efectivo', leftoverChoice: 'reciclar' })

  const other = await newOffer(staff, 'eu')
  await page.goto(other.link)
  await page.getByRole('main').locator('summary').click()
  await button(page, 'Bai, baztertu').click()
  await expect(region(page, 'Zenbatekoa')).toContainText('Eskaintza hau baztertu zenuen')
  expect((await other.stored()).status).toBe('rechazada_por_usuario')
  await page.close()
})

test('a page whose scripts fail says so, and its offer can still be answered', async ({ browser, visit }) => {
  const page = await browser.newPage({ baseURL: shop.url, viewport: PHONE })
  await page.route(SCRIPTS, (route) => route.fulfill({ contentType: 'text/javascript', body: 'too new (' }))
  for (const [path, notice] of [
    ['/auth', 'no ha podido ejecutar el JavaScript'],
    ['/eu/contacto', 'ezin izan du orri honetako JavaScripta exekutatu'],
  ]) {
    await page.goto(path)
    await expect(page.getByText(notice)).toBeVisible()
  }

  const { link, stored } = await newOffer(await visit(shop, shop.staff), 'eu')
  await page.goto(link)
  await choose(page, 'Dendako balea')
  await button(page, 'Onartu balorazioa').click()
  await expect(region(page, 'Ordainketa-modua')).toContainText('15,17 € gehitu zizkion')
  expect((await stored()).paymentMethod).toBe('vale')
  await page.close()
})

test('the scripts ask for nothing that Safari 15.4 lacks', async ({ visit }) => {
  const page = await visit(shop, null, PHONE)
  await page.addInitScript(() => {
    const newer = [
      [Array.prototype, 'toSorted', 'toReversed', 'toSpliced', 'with'],
      [String.prototype, 'toWellFormed', 'isWellFormed'],
      [globalThis.Document.prototype, 'adoptedStyleSheets', 'startViewTransition'],
      [globalThis.HTMLFormElement.prototype, 'requestSubmit'],
      [URLSearchParams.prototype, 'size'],
      [AbortSignal, 'timeout', 'any'],
      [Promise, 'withResolvers', 'try'],
      [Object, 'groupBy'],
      [URL, 'canParse', 'parse'],
      [globalThis, 'requestIdleCallback'],
    ]
    for (const [owner, ...names] of newer) for (const name of names) Reflect.deleteProperty(owner, name)
  })
  const expectOldSyntax = async () => {
    const sources = await page
      .locator('script[src]:not([nomodule])')
      .evaluateAll((scripts) => Promise.all(scripts.map(async ({ src }) => (await fetch(src)).text())))
    expect(sources.length).toBeGreaterThan(0)
    expect(
      sources.join('').match(/.{40}(\bstatic ?\{|\(\?<[=!]).{40}/g),
      'static blocks, lookbehind',
    ).toBeNull()
  }

  await page.goto('/eu/contacto')
  await button(page, 'Baztertu cookieak').click()
  await expectLightScripts(page)
  await expectOldSyntax()

  await page.goto((await newOffer(await visit(shop, shop.staff), 'es')).link)
  await button(page, 'Aceptar valoración').click()
  await expectToast(page, 'Valoración aceptada')
  await expectOldSyntax()

  await page.goto('/auth')
  await signIn(page, shop.family)
  await page
    .getByRole('link', { name: 'Responder' })
    .or(page.getByRole('link', { name: 'Verlas' }))
    .click()
  await expectOldSyntax()
  await expect(page.getByText('no ha podido ejecutar')).toHaveCount(0)
})
