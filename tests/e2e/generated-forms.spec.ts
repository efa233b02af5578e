// Payload's forms when someone else saves first, and when an answer never comes.
import {
  api,
  button,
  createClient,
  expect,
  expectAccessible,
  expectToast,
  fact,
  field,
  PHONE,
  TABLET,
  test,
  useShop,
} from '../support/browser'
import { input, openForm } from '../support/generated-forms'
import { smallPhoto } from '../support/photos'
import { createProduct } from '../support/site'

const shop = useShop()

const conflictOn = (page) => page.getByRole('dialog', { name: 'Alguien ha cambiado lo mismo' })
const group = (scope, name) => scope.getByRole('group', { name, exact: true })
const html = async (page, address) => (await page.request.get(address)).text()

/** Presses the button, and waits for the form to show what is stored. */
async function save(page, name = 'Guardar') {
  const stored = page.waitForResponse(
    (response) =>
      response.ok() &&
      response.request().method() !== 'GET' &&
      /\/api\/(globals|legal-texts)\//.test(response.url()),
  )
  await button(page, name).click()
  await stored
  await page.locator('form[data-form-ready=true]').waitFor()
}

/** The shop gets the next write and carries it out, but the browser never hears. */
async function loseAnswer(page, address, control) {
  await page.route(
    address,
    async (route) => {
      await route.fetch()
      await route.abort('internetdisconnected')
    },
    { times: 1 },
  )
  const failed = page.waitForEvent('requestfailed', (request) => request.url().includes('/api/'))
  await control.click()
  await failed
  await expectToast(page, 'No hay conexión con la tienda')
}

async function addPhoto(page, position) {
  const file = { name: 'foto.jpg', mimeType: 'image/jpeg', buffer: await smallPhoto() }
  await field(page, 'Elegir fotos').setInputFiles(file)
  await expect(page.getByAltText(`foto ${position}`)).toBeVisible()
}

test('a product that was sold meanwhile stays sold, and only a field that both changed is asked about', async ({
  visit,
}) => {
  const [page, other] = [await visit(shop, shop.staff, TABLET), await visit(shop, shop.staff)]
  const { id } = await createProduct(page, { name: 'Gorro' })
  await openForm(page, `/admin/productos/${id}/editar`)
  await openForm(other, `/admin/productos/${id}/editar`)
  await other.getByLabel('Vendido').check()
  await input(other, 'Nombre').fill('Gorro azul')
  await other.getByLabel('Precio Original').fill('8')
  await addPhoto(other, 1)
  await button(other, 'Actualizar Producto').click()
  await expectToast(other, 'Producto actualizado')

  await input(page, 'Nombre').fill('Gorro de lana')
  await page.getByLabel('Precio Original').fill('9,5')
  await page.getByLabel('Marca').fill('Zara')
  await addPhoto(page, 1)
  const sent = page.waitForRequest((request) => request.method() === 'PATCH')
  await button(page, 'Actualizar Producto').click()
  expect(Object.keys((await sent).postDataJSON()).sort()).toEqual([
    '_seen',
    'brand',
    'name',
    'photos',
    'priceCents',
  ])
  const dialog = conflictOn(page)
  await expect(dialog.getByRole('group')).toHaveText([
    /Nombre.*Lo tuyo Gorro de lana.*Lo guardado Gorro azul/,
    /Precio Original.*Lo tuyo 9,50\s€.*Lo guardado 8,00\s€/,
  ])
  await expectAccessible(page, 'dialog[open]')
  await button(dialog, 'Seguir editando').click()
  await expect(input(page, 'Nombre')).toHaveValue('Gorro de lana')

  await button(page, 'Actualizar Producto').click()
  await dialog.getByLabel('Gorro de lana').check()
  await expect(button(dialog, 'Guardar lo elegido')).toBeDisabled()
  await group(dialog, 'Precio Original').getByLabel('Lo guardado').check()
  await button(dialog, 'Guardar lo elegido').click()
  await expectToast(page, 'Producto actualizado')
  expect(await api(page, 'GET', `/products/${id}`)).toMatchObject({
    name: 'Gorro de lana',
    brand: 'Zara',
    priceCents: 800,
    sold: true,
    photos: [expect.any(Number), expect.any(Number)],
  })
})

test("a client's new phone and a code's new share outlive a form that was open", async ({ visit }) => {
  const page = await visit(shop, shop.staff)
  const client = await createClient(page)
  await page.goto(`/admin/clientes/${client.id}`)
  await button(page, 'Editar').click()
  await api(page, 'PATCH', `/clients/${client.id}`, { phone: '699 88 77 66' })
  await input(page, 'Contacto').fill('Su abuela')
  await input(page, 'Código postal').fill('1')
  await button(page, 'Guardar').click()
  await expect(page.getByText('El código postal debe tener 5 dígitos')).toBeVisible()
  await expect(button(page, 'Guardar')).toBeEnabled()
  await input(page, 'Código postal').fill('48002')
  await button(page, 'Guardar').click()
  await expect(fact(page, 'Contacto')).toHaveText('Su abuela')
  await expect(fact(page, 'Teléfono')).toHaveText('699 88 77 66')

  const { doc } = await api(page, 'POST', '/codes', { code: 'BB1', label: 'Body', costBp: 3000 })
  await openForm(page, `/admin/collections/codes/${doc.id}`)
  await input(page, 'Porcentaje Coste').fill('0,35')
  await api(page, 'PATCH', `/codes/${doc.id}`, { costBp: 4000, label: 'Body bebé' })
  await page.keyboard.press('ControlOrMeta+s')
  await conflictOn(page).getByLabel('Lo guardado 0,4').check()
  await button(page, 'Guardar lo elegido').click()
  await expect(input(page, 'Etiqueta')).toHaveValue('Body bebé')
  await expect(input(page, 'Porcentaje Coste')).toHaveValue(/^0,40?$/)

  await openForm(page, '/admin/ajustes/numeracion')
  await page.getByLabel('Próximo número').fill('151')
  await api(page, 'PATCH', '/counters/valuations', { next: 200 })
  await page.keyboard.press('Enter')
  await expect(conflictOn(page)).toContainText(/Lo tuyo 151.*Lo guardado 200/)
})

test('two people edit the same list of questions, row by row', async ({ visit }) => {
  const [page, other] = [await visit(shop, shop.staff, PHONE), await visit(shop, shop.staff)]
  const question = (on, row) => on.locator(`#field-buying__${row}__title`)
  for (const each of [page, other]) await openForm(each, '/admin/globals/faqs')
  // Before any typing: Payload leaves a row loading if it is added while the form's last change is being checked.
  await other
    .locator('#field-buying')
    .getByRole('button', { name: /Añadir elemento/i })
    .click()
  await question(other, 5).fill('¿Nueva?')
  await other.locator('#field-buying__5__text').fill('Sí.')
  await question(other, 0).fill('¿Primera, de la otra?')
  await question(other, 1).fill('¿Segunda, de la otra?')
  await save(other)

  await question(page, 1).fill('¿Segunda, mía?')
  await question(page, 2).fill('¿Tercera, mía?')
  await button(page, 'Guardar').click()
  await expect(conflictOn(page).getByRole('group')).toHaveText([
    /Si vienes a comprar › n\.º 2 › Pregunta.*¿Segunda, mía\?.*¿Segunda, de la otra\?/,
  ])
  await conflictOn(page).getByLabel('Lo tuyo').check()
  await save(page, 'Guardar lo elegido')
  await expect(question(page, 5)).toHaveValue('¿Nueva?')
  await expect(button(page, 'Guardar')).toBeDisabled()

  await question(page, 0).fill('¿Primera, corregida?')
  await save(page)
  expect((await api(page, 'GET', '/globals/faqs')).buying.map(({ title }) => title)).toEqual([
    '¿Primera, corregida?',
    '¿Segunda, mía?',
    '¿Tercera, mía?',
    '¿Cuándo llega ropa nueva?',
    '¿Puedo devolver una prenda?',
    '¿Nueva?',
  ])
})

test('after a lost answer, trying again makes one record and saves what was changed since', async ({
  visit,
}) => {
  const page = await visit(shop, shop.staff)
  const products = async () => (await api(page, 'GET', '/products?where[name][like]=Peto&sort=id')).docs
  async function describe(name) {
    await input(page, 'Nombre').fill(name)
    await page.getByLabel('Precio Original').fill('3')
    for (const [select, option] of Object.entries({ size: '0-3 meses', condition: 'bueno' })) {
      await page.locator(`#field-${select}`).click()
      await page.getByRole('option', { name: option, exact: true }).click()
    }
  }
  await openForm(page, '/admin/collections/products/create')
  await describe('Peto')
  await loseAnswer(page, '**/api/products', button(page, 'Crear Producto'))
  await page.getByLabel('Precio Original').fill('30')
  await button(page, 'Guardar y añadir otro').click()
  await expect(input(page, 'Nombre')).toHaveValue('')
  await describe('Peto segundo')
  await button(page, 'Crear Producto').dblclick()
  await expect(page.getByRole('row', { name: /Peto segundo/ })).toBeVisible()
  expect(await products()).toMatchObject([
    { name: 'Peto', priceCents: 3000 },
    { name: 'Peto segundo', priceCents: 300 },
  ])

  // In a drawer, where a second code would also be refused as taken.
  await page.goto('/admin/valoraciones/nueva')
  await page
    .getByRole('button', { name: /Nuevo código|Crear el primer código/ })
    .first()
    .click()
  const drawer = page.getByRole('dialog')
  await drawer.locator('form[data-form-ready=true]').waitFor()
  await input(drawer, 'Código').fill('pj1')
  await input(drawer, 'Porcentaje Coste').fill('0,3')
  await input(drawer, 'Etiqueta').fill('Pijma')
  await loseAnswer(page, '**/api/codes', button(drawer, 'Guardar'))
  await input(drawer, 'Etiqueta').fill('Pijama')
  await button(drawer, 'Guardar').click()
  await expect(drawer).toHaveCount(0)
  expect((await api(page, 'GET', '/codes?where[code][equals]=PJ1')).docs).toMatchObject([{ label: 'Pijama' }])

  // She takes back a change that, for all she knows, was never saved.
  await openForm(page, '/admin/globals/settings')
  await page.getByLabel('Días para responder').fill('20')
  await page.getByLabel('Días para recoger').fill('40')
  await loseAnswer(page, '**/api/globals/settings', button(page, 'Guardar'))
  await expect(button(page, 'Guardar')).toBeEnabled()
  await page.getByLabel('Días para responder').fill('15')
  await save(page)
  expect(await api(page, 'GET', '/globals/settings')).toMatchObject({ answerDays: 15, collectDays: 40 })
})

test("a legal text: nobody's draft is published unread, and any version comes back", async ({ visit }) => {
  const [page, other] = [await visit(shop, shop.staff), await visit(shop, shop.staff)]
  const [{ id }] = (await api(page, 'GET', '/legal-texts?where[slug][equals]=aviso-legal')).docs
  const [first] = (await api(page, 'GET', `/legal-texts/versions?where[parent][equals]=${id}`)).docs
  const address = `/admin/collections/legal-texts/${id}`
  for (const each of [page, other]) await openForm(each, address)
  await other.getByText('Esta web se rige por la ley española').click()
  await other.keyboard.press('ControlOrMeta+End')
  await other.keyboard.insertText(' Frase a medias.')
  await save(other, 'Guardar borrador')

  await input(page, 'Título').fill('Título nuevo')
  await button(page, 'Publicar cambios').click()
  await expect(conflictOn(page).getByRole('group')).toHaveText([/^Texto.*Lo guardado.*Frase a medias\.$/s])
  await expect(conflictOn(page)).not.toContainText('Nombre comercial')
  await conflictOn(page).getByLabel('Lo guardado').check()
  await save(page, 'Guardar lo elegido')
  await expect(page.getByRole('textbox').getByText('Frase a medias.')).toBeVisible()
  expect(await html(page, '/legal/aviso-legal')).toMatch(/Título nuevo.*Frase a medias/s)

  async function confirmRestore() {
    await button(page, 'Confirmar').click()
    await expect(input(page, 'Título')).toHaveValue('Aviso legal')
  }
  await page.goto(`${address}/versions/${first.id}`, { waitUntil: 'networkidle' })
  await button(page, 'Restaurar esta versión').click()
  await confirmRestore()
  expect(await html(page, '/legal/aviso-legal')).not.toContain('Frase a medias')

  await input(page, 'Título').fill('Otro título')
  await save(page, 'Publicar cambios')
  await page.goto(`${address}/versions/${first.id}`, { waitUntil: 'networkidle' })
  await page.locator('.restore-version .popup-button').click()
  await button(page, 'Restaurar como borrador').click()
  await confirmRestore()
  expect(await html(page, '/legal/aviso-legal')).toContain('Otro título')
  await save(page, 'Publicar cambios')
  await expect(page.locator('.status__value')).toHaveText('Publicado')
  expect(await html(page, '/legal/aviso-legal')).not.toContain('Otro título')
})

test('merging shows where two clients differ, and keeps what staff choose', async ({ visit }) => {
  const page = await visit(shop, shop.staff, TABLET)
  const survivor = await createClient(page, { name: 'Ane Goñi' })
  const duplicate = await createClient(page, {
    name: 'Ane Goñi Ibarra',
    phone: '655 44 33 22',
    language: 'eu',
  })
  async function merge() {
    await group(page, 'Teléfono').getByLabel('En la que sobra').check()
    await button(page, 'Fusionar').click()
    await button(page.getByRole('dialog'), 'Fusionar').click()
  }
  await page.goto(`/admin/clientes/${survivor.id}`)
  await button(page, 'Fusionar un duplicado').click()
  await field(page, 'Cliente').fill('ibarra')
  await page.getByRole('option', { name: /Ibarra/ }).click()
  await expect(page.locator('.either-value legend')).toHaveText(['Nombre', 'Teléfono', 'Email', 'Idioma'])
  await expect(group(page, 'Teléfono')).toContainText(/600 11 22 33.*655 44 33 22/)

  await api(page, 'PATCH', `/clients/${duplicate.id}`, { phone: '677 00 00 00' })
  await merge()
  await expect(page.getByText('Una de las dos fichas acaba de cambiar')).toBeVisible()
  await expect(group(page, 'Teléfono')).toContainText('677 00 00 00')
  await merge()
  await expect(fact(page, 'Códigos anteriores')).toHaveText(duplicate.code)
  expect(await api(page, 'GET', `/clients/${survivor.id}`)).toMatchObject({
    name: 'Ane Goñi Ibarra',
    phone: '677 00 00 00',
    email: survivor.email,
    language: 'eu',
  })
})
