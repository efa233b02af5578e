// A shop whose PostgreSQL server stops, or freezes, under people who are in the middle of something.
import { findInitdb, startCluster } from '../../scripts/test-database.mjs'
import {
  api,
  button,
  createBag,
  createClient,
  expect,
  expectAccessible,
  fact,
  field,
  PHONE,
  signIn,
  test,
  typeLine,
} from '../support/browser'
import { expectNothingLost, keepWriting } from '../support/busy-counter'
import { freeze } from '../support/database-servers'
import { printedSignIn, startServer } from '../support/server'
import { createProduct } from '../support/site'
import { newStorage } from '../support/storage'

const AWAY = 'La base de datos de la tienda no responde'
const AWAY_IN_BASQUE = 'Dendaren datu-baseak ez du erantzuten'
const SEND = 'Finalizar y enviar al cliente'
const initdb = findInitdb()
let cluster, storage, server, staff, family, comeBack

test.skip(!initdb, "PostgreSQL's programs are not installed, so there is no server of its own to stop")

/** Each gives what ends it. */
const OUTAGES = {
  stopped() {
    cluster.stop()
    return cluster.start
  },
  frozen: () => freeze(cluster),
}

function endOutage() {
  comeBack?.()
  comeBack = undefined
}

const statusOf = async (address) => (await fetch(server.url + address)).status
const expectHealthy = () => expect.poll(() => statusOf('/api/health')).toBe(200)

/** Not `visit`, which would take the browser's log of each 503 for a fault. */
async function signedIn(browser, who, viewport = undefined) {
  const context = await browser.newContext({ baseURL: server.url, viewport })
  await context.addInitScript(() => localStorage.setItem('cookies-accepted', 'false'))
  const page = await open(context, '/auth')
  await signIn(page, printedSignIn(server, who))
  await page.waitForURL(/\/cuenta/)
  return page
}

async function open(context, address) {
  const page = await context.newPage()
  await page.goto(address)
  return page
}

test.beforeAll(async ({ browser }) => {
  cluster = startCluster(initdb)
  storage = await newStorage({ embedded: true })
  server = await startServer({ ...storage.env, DATABASE_URL: cluster.url, BERRIRO_DEMO: '1' })
  staff = await signedIn(browser, 'Personal')
  family = await signedIn(browser, 'Familia', PHONE)
})
test.afterEach(endOutage)
test.afterAll(async () => {
  await Promise.all([staff, family].map((page) => page?.context().close()))
  await server?.stop()
  cluster?.stop()
  await storage?.discard()
})

for (const [outage, begin] of Object.entries(OUTAGES)) {
  test(`${outage}: visitors get the last good pages, and a 503 for any other`, async () => {
    const { id } = await createProduct(staff)
    const addresses = ['/', '/eu', '/novedades', '/eu/prendas', '/contacto', `/prenda/${id}`]
    const read = () =>
      Promise.all(
        addresses.map(async (address) => {
          const response = await fetch(server.url + address)
          return [address, response.status, await response.text()]
        }),
      )
    // Twice, because a render that the clock's minute overtakes is not kept.
    await read()
    const good = await read()
    expect(good.map(([, status]) => status)).toEqual(addresses.map(() => 200))
    // After an edit none of them is current, as after a minute.
    await api(staff, 'POST', '/globals/shop', { email: `${outage}@example.com` })

    comeBack = await begin()
    const [health, copies] = await Promise.all([statusOf('/api/health'), read()])
    expect(health).toBe(503)
    expect(copies).toEqual(good)
    expect(await read()).toEqual(good)
    const unseen = ['/outlet?pagina=99', '/eu/prenda/999', `/prendas?q=${outage}`, `/eu/prendas?q=${outage}`]
    for (const address of unseen) expect(await statusOf(address), address).toBe(503)

    endOutage()
    await expectHealthy()
    expect(await (await fetch(`${server.url}/contacto`)).text()).toContain(`${outage}@example.com`)
    expect(await statusOf(unseen[2])).toBe(200)
  })

  test(`${outage}: everyone is told so, keeps what they typed, and saves it once afterwards`, async () => {
    const client = await createClient(staff)
    const [valuing, sending] = [
      await createBag(staff, client, { intent: 'receive', lines: [] }),
      await createBag(staff, client, { intent: 'save' }),
    ]
    const lines = await open(staff.context(), `/admin/valoraciones/${valuing.id}`)
    await expect(button(lines, 'Añadir Línea')).toBeEnabled()
    await typeLine(lines, '12', '1', 'PA1')
    const sheet = await open(staff.context(), `/admin/valoraciones/${sending.id}`)
    await expect(button(sheet, SEND)).toBeEnabled()
    const product = await createProduct(staff)
    const form = await open(staff.context(), `/admin/productos/${product.id}/editar`)
    await form.locator('form[data-form-ready=true]').waitFor()
    const profile = await open(family.context(), '/cuenta?section=datos')
    await expect(button(profile, 'Guardar cambios')).toBeEnabled()
    await field(profile, 'Apellidos').fill(outage)
    const saves = [
      [form, 'Actualizar Producto'],
      [sheet, SEND],
      [profile, 'Guardar cambios'],
    ]

    comeBack = await begin()
    await button(lines, 'Añadir Línea').click()
    await form.getByLabel('Marca').fill('Zara')
    for (const [page, name] of saves) await button(page, name).click()
    for (const page of [lines, form, sheet, profile]) await expect(page.getByText(AWAY).first()).toBeVisible()
    const rest = await staff.request.get('/api/clients')
    expect([rest.status(), (await rest.json()).errors[0].message]).toEqual([
      503,
      expect.stringContaining(AWAY),
    ])

    const today = await open(staff.context(), '/admin')
    await expect(today.getByRole('heading', { name: AWAY })).toBeVisible()
    const account = await open(family.context(), '/eu/cuenta')
    await expect(account.getByRole('heading', { name: AWAY_IN_BASQUE })).toBeVisible()
    await expectAccessible(account)
    const posted = await family.request.post('/cuenta', { form: { iban: 'ES91' } })
    expect(await posted.text()).toContain('aún no se ha guardado')

    endOutage()
    await expect(lines.getByText('Todo guardado')).toBeVisible()
    await expectHealthy()
    await today.getByRole('link', { name: 'Reintentar' }).click()
    await expect(today.getByRole('heading', { name: 'Hoy', level: 1 })).toBeVisible()
    for (const [page, name] of saves) await button(page, name).click()
    await expect(fact(sheet, 'Estado')).toContainText('Resumen Listo')

    const { email } = printedSignIn(server, 'Familia')
    await expect
      .poll(async () => ({
        lines: (await api(staff, 'GET', `/valuations/${valuing.id}/sheet`)).value.lines.length,
        brand: (await api(staff, 'GET', `/products/${product.id}`)).brand,
        lastName: (await api(staff, 'GET', `/users?where[email][equals]=${email}`)).docs[0].lastName,
      }))
      .toEqual({ lines: 1, brand: 'Zara', lastName: outage })
    for (const page of [lines, sheet, form, profile, today, account]) await page.close()
  })
}

test('frozen in the middle of payments, it loses none and counts none twice', async () => {
  const [client, acknowledged] = [await createClient(staff), []]
  const writing = keepWriting(staff, client, acknowledged)
  await writing.until(7, 'saved')
  comeBack = await OUTAGES.frozen()
  await writing.until(8, 'failed')
  endOutage()
  await writing.until(7, 'saved')
  await writing.stop()
  await expectNothingLost(staff, client, acknowledged)
})

test('SIGTERM stops it cleanly while requests wait for a frozen server', async () => {
  const writing = keepWriting(staff, await createClient(staff), [])
  await writing.until(2, 'saved')
  comeBack = await OUTAGES.frozen()
  await Promise.all([writing.stop(), server.stop()])
  // Had it waited out its grace, it would have exited 1.
  expect(await server.exited).toBe(0)
})
