// A valuation in the hands of people: two devices, two tabs, a double tap, a pause in mid-word, a lost answer.
import {
  api,
  button,
  createBag,
  createClient,
  doubleTap,
  expect,
  expectAccessible,
  expectToast,
  fact,
  field,
  PHONE,
  region,
  TABLET,
  test,
  typeLine,
  useShop,
} from '../support/browser'

// This long file runs last but one: in one worker it would leave the other idle.
test.describe.configure({ mode: 'parallel' })

const shop = useShop({ sample: true })
const FINISH = 'Finalizar y enviar al cliente'
const link = (scope, name) => scope.getByRole('link', { name, exact: true })
const stored = (page, id) => api(page, 'GET', `/valuations/${id}`)
const linesOf = async (page, id) =>
  (await api(page, 'GET', `/valuation-lines?where[valuation][equals]=${id}`)).docs.map(
    ({ quantity, code, priceCents }) => `${quantity} ${code} ${priceCents}`,
  )
const allSaved = (page) => expect(region(page, 'Totales')).toContainText('Todo guardado')

async function open(page, id) {
  await page.goto(`/admin/valoraciones/${id}`, { waitUntil: 'networkidle' })
  return page
}

/** `stale` does not hear of changes until it saves, which is what happens between two looks. */
async function onTwoDevices(visit, fields = {}) {
  const live = await visit(shop, shop.staff, TABLET)
  const stale = await visit(shop, shop.staff, TABLET)
  await stale.route('**/changed-at', (route) => route.abort('internetdisconnected'))
  const bag = { intent: 'save', receivedCount: 20, lines: [{}], ...fields }
  const { id } = await createBag(live, await createClient(live), bag)
  return { id, live: await open(live, id), stale: await open(stale, id) }
}

function loseAnswers(page, address) {
  return page.route(address, async (route) => {
    await route.fetch()
    await route.abort('internetdisconnected')
  })
}

test('two devices change different things, and neither undoes the other', async ({ visit }) => {
  const { id, live, stale } = await onTwoDevices(visit, { intent: 'receive', receivedCount: 0 })
  const right = await createClient(live, { name: 'Familia Correcta' })

  await button(live, 'Contar prendas').click()
  await field(live, 'Cliente').pressSequentially('correcta\n')
  await expect(live.getByText(`Código: ${right.code}`)).toBeVisible()
  await button(live, 'Guardar').click()
  await expect(fact(live, 'Cliente')).toHaveText('Familia Correcta')
  await field(stale, '¿Cuántas prendas trae la bolsa?').fill('20')
  await button(stale, 'Anotar').click()
  await expect(fact(live, 'Prendas recibidas')).toHaveText('20')

  await button(stale, 'Editar la línea PA1').click()
  await button(live, 'Editar la línea PA1').click()
  await field(live.getByRole('dialog'), 'PVP').fill('12')
  await button(live, 'Guardar línea').click()
  await expect(live.getByRole('dialog')).toHaveCount(0)
  await field(stale.getByRole('dialog'), 'Cantidad').fill('2')
  await button(stale, 'Guardar línea').click()
  await expect.poll(() => linesOf(live, id)).toEqual(['2 PA1 1200'])

  for (const count of [0, 1, 2, 3]) await button(live, `Mancha ${count}`).click()
  await field(live, 'Mensaje para la familia').fill('Gracias')
  await allSaved(live)
  await button(stale, 'Talla 0').click()
  await button(stale, 'Mancha 4').click()
  await expect(button(live, 'Mancha 5')).toBeVisible()
  expect(await stored(live, id)).toMatchObject({
    client: right.id,
    message: 'Gracias',
    refused: { stain: 5, size: 1 },
  })
})

test('when both change the same thing, the second sees both values and chooses', async ({ visit }) => {
  const { id, live, stale } = await onTwoDevices(visit)
  const conflict = stale.getByRole('alert').filter({ hasText: 'en otro sitio' })

  await field(live, 'Notas').fill('Llamar el lunes')
  await allSaved(live)
  await field(stale, 'Notas').fill('Trae un abrigo')
  await expect(conflict).toContainText(/Guardado: Llamar el lunes.*Lo tuyo: Trae un abrigo/)
  await expectAccessible(stale, '.screen')
  await field(stale, 'Notas').fill('Llamar el lunes. Trae un abrigo')
  expect((await stored(live, id)).notes).toBe('Llamar el lunes')
  await button(stale, 'Usar lo mío').click()
  await expect(field(live, 'Notas')).toHaveValue('Llamar el lunes. Trae un abrigo')

  for (const [page, price] of [
    [stale, '7'],
    [live, '9'],
  ]) {
    await button(page, 'Editar la línea PA1').click()
    await field(page.getByRole('dialog'), 'PVP').fill(price)
  }
  await button(live, 'Guardar línea').click()
  await expect(live.getByRole('dialog')).toHaveCount(0)
  await button(stale, 'Guardar línea').click()
  await expect(conflict).toContainText(/Guardado: 9,00.*Lo tuyo: 7/)
  await expect(field(stale.getByRole('dialog'), 'PVP')).toHaveValue('7')
  await button(stale, 'Dejar lo guardado').click()
  await button(stale, 'Guardar línea').click()
  await expect(stale.getByRole('dialog')).toHaveCount(0)
  expect(await linesOf(live, id)).toEqual(['1 PA1 900'])
})

test('an offer is sent only as it was on screen, and the other device stops editing', async ({ visit }) => {
  const { id, live, stale } = await onTwoDevices(visit)
  await typeLine(live, '100', '1', 'PA1')
  await button(live, 'Añadir Línea').click()
  await allSaved(live)
  await expect(fact(stale, 'Pago total al cliente')).toHaveText('6,32 €')
  await button(stale, FINISH).click()
  await expectToast(stale, 'ahora son 37,92 € por 2 prendas')
  await expect(fact(stale, 'Pago total al cliente')).toHaveText('37,92 €')
  expect((await stored(live, id)).status).toBe('en_valoracion')

  await button(live, FINISH).click()
  await expect(fact(live, 'Estado')).toContainText('Resumen Listo')
  await button(stale, 'Repetir').click()
  await expect(stale.getByText(/No se pudo añadir la línea.*ya está enviada/)).toBeVisible()
  await expect(field(stale, 'PVP')).toHaveCount(0)
})

test('what is typed is the code or is refused, and finishing leaves no typing behind', async ({ visit }) => {
  const page = await visit(shop, shop.staff, TABLET)
  await api(page, 'POST', '/codes', { code: 'BB3', label: 'Body largo', costBp: 3000 })
  const { id } = await createBag(page, await createClient(page), { intent: 'save', lines: [{}] })
  await open(page, id)

  await field(page, 'PVP').pressSequentially('5\n')
  await page.keyboard.type('bb')
  await page.waitForTimeout(1200)
  await page.keyboard.type('3\n6\nbb9\n')
  await expect(field(page, 'Código')).toHaveAccessibleDescription('No existe el código BB9')
  await expect(region(page, 'Totales')).toContainText('Hay una línea sin añadir')
  await button(page, FINISH).click()
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Hay una línea sin añadir')
  await button(page, 'Revisarlo').click()
  await expect(field(page, 'PVP')).toBeFocused()
  await field(page, 'Código').fill('bb2')
  await page.keyboard.press('Enter')
  await allSaved(page)

  await doubleTap(button(page, 'Deshacer'))
  await allSaved(page)
  expect(await linesOf(page, id)).toEqual(['1 PA1 1999', '1 BB3 500'])
  await page.getByRole('button', { name: /^Recuperar 1 × .* a 6,00/ }).click()

  await field(page, 'Notas').fill('Antes de volver')
  await button(page, 'Volver').click()
  await expect(page).toHaveURL('/admin/valoraciones')
  expect((await stored(page, id)).notes).toBe('Antes de volver')

  await open(page, id)
  await field(page, 'PVP').fill('3')
  await field(page, 'Notas').fill('Antes de finalizar')
  await button(page, FINISH).click()
  await button(page, 'Descartarlo y seguir').click()
  await expect(fact(page, 'Estado')).toContainText('Resumen Listo')
  expect((await stored(page, id)).notes).toBe('Antes de finalizar')
  expect(await linesOf(page, id)).toEqual(['1 PA1 1999', '1 BB3 500', '1 BB2 600'])
})

test('taps and typing whose answers are lost count once, and are no conflict with themselves', async ({
  visit,
}) => {
  const page = await visit(shop, shop.staff, TABLET)
  const { id } = await createBag(page, await createClient(page), { intent: 'save' })
  await open(page, id)
  for (const [address, first, second] of [
    ['**/refused', () => button(page, 'Mancha 0').click(), () => button(page, 'Mancha 1').click()],
    ['**/notes', () => field(page, 'Notas').fill('Una'), () => field(page, 'Notas').fill('Una nota')],
  ]) {
    await loseAnswers(page, address)
    await first()
    await expect(page.getByText('No hay conexión')).toBeVisible()
    await second()
    await page.unrouteAll({ behavior: 'wait' })
    await allSaved(page)
  }
  expect(await stored(page, id)).toMatchObject({ notes: 'Una nota', refused: { stain: 2 } })
})

test('a new valuation belongs to its client and its tab, and a left-over one is offered by name', async ({
  visit,
}) => {
  const first = await visit(shop, shop.staff)
  const [ane, bea] = [
    await createClient(first, { name: 'Ane Una' }),
    await createClient(first, { name: 'Bea Otra' }),
  ]
  const leftOver = (page) => page.locator('.notice').filter({ hasText: 'de Ane Una' })
  async function start(page, client, price) {
    await page.goto(`/admin/valoraciones/nueva?cliente=${client.id}`)
    await expect(page.getByText(`Código: ${client.code}`)).toBeVisible()
    await expect(page.getByText('Aún no hay líneas')).toBeVisible()
    await field(page, 'Prendas recibidas').fill('4')
    await typeLine(page, price, '1', 'PA1')
    await button(page, 'Añadir Línea').click()
  }

  await start(first, ane, '10')
  const second = await first.context().newPage()
  await start(second, bea, '20')
  await button(leftOver(second), 'Descartar').click()
  await button(second.getByRole('dialog'), 'Descartar').click()
  await button(second, FINISH).click()
  await expect(second.getByRole('row', { name: /Bea Otra/ })).toContainText('6,32 €')

  await first.reload()
  await expect(first.getByText(`Código: ${ane.code}`)).toBeVisible()
  await expect(fact(first, 'Pago total al cliente')).toHaveText('3,16 €')
  await first.close()

  await second.goto(`/admin/valoraciones/nueva?cliente=${bea.id}`)
  await expect(second.getByText('Aún no hay líneas')).toBeVisible()
  await link(leftOver(second), 'Seguir con ella').click()
  await expect(second.getByText(`Código: ${ane.code}`)).toBeVisible()
  await button(second, FINISH).click()
  await expect(second.getByRole('row', { name: /Ane Una/ })).toContainText('3,16 €')
  await second.goto('/admin', { waitUntil: 'networkidle' })
  await expect(leftOver(second)).toHaveCount(0)
})

test('intake answers an Enter that comes at once, and a retry brings its corrections', async ({ visit }) => {
  const page = await visit(shop, shop.staff, TABLET)
  await page.goto('/admin/recepcion')
  await field(page, 'Nombre o teléfono').pressSequentially('Oihana Reintneto\n')
  await field(page, 'Teléfono').fill('677 10 20 30')
  await field(page, 'Prendas recibidas').fill('3')
  await loseAnswers(page, '**/intake')
  await button(page, 'Recibir bolsa').click()
  await expect(page.getByText('No hay conexión')).toBeVisible()
  await page.unrouteAll({ behavior: 'wait' })

  await field(page, 'Nombre y apellidos').fill('Oihana Reintento')
  await field(page, 'Prendas recibidas').fill('30')
  await button(page, 'Recibir bolsa').click()
  await expect(region(page, 'Bolsa recibida')).toContainText('Oihana Reintento · 30 prendas')
  expect((await api(page, 'GET', '/valuations?where[client.name][like]=Oihana Rein')).totalDocs).toBe(1)
})

test('starting an intake again after a lost answer shows the bag, if it was saved', async ({ visit }) => {
  const page = await visit(shop, shop.staff, TABLET)
  await createClient(page, { name: 'Nora Repetida' })
  const offline = (route) => route.abort('internetdisconnected')
  async function receive(count) {
    await field(page, 'Nombre o teléfono').fill('Nora Repetida')
    await page.keyboard.press('Enter')
    await field(page, 'Prendas recibidas').fill(count)
    await button(page, 'Recibir bolsa').click()
    await expect(page.getByText('No hay conexión')).toBeVisible()
  }
  await page.goto('/admin/recepcion')
  await page.route('**/intake', offline)
  await receive('2')
  await button(page, 'Buscar otra').click()

  await loseAnswers(page, '**/intake')
  await receive('3')
  await page.route('**/intake/*', offline, { times: 1 })
  await button(page, 'Buscar otra').click()
  await button(page, 'Reintentar').click()
  await expect(region(page, 'Bolsa recibida')).toContainText('Nora Repetida · 3 prendas')

  await button(page, 'Recibir otra bolsa').click()
  await receive('4')
  await page.reload()
  await expect(region(page, 'Bolsa recibida')).toContainText('Nora Repetida · 4 prendas')
  expect((await api(page, 'GET', '/valuations?where[client.name][like]=Nora Repetida')).totalDocs).toBe(2)
})

test('a hand-over pressed again after a lost answer counts once', async ({ visit }) => {
  const page = await visit(shop, shop.staff, TABLET)
  const { id } = await createBag(page, await createClient(page), { receivedCount: 12 })
  await open(page, id)
  await field(page, 'Prendas que salen').fill('3')
  await loseAnswers(page, `**/admin/valoraciones/${id}`)
  await button(page, 'Entregada').click()
  await expectToast(page, 'No hay conexión')
  await page.unrouteAll({ behavior: 'wait' })
  await expect(fact(page, 'Entregadas')).toHaveText('3')

  await button(page, 'Entregada').click()
  await expectToast(page, 'Entrega registrada')
  await expect(field(page, 'Prendas que salen')).toHaveValue('7')
  expect(await stored(page, id)).toMatchObject({ returnedCount: 3 })
})

test("a family's double tap accepts and chooses nothing else", async ({ visit }) => {
  const staff = await visit(shop, shop.staff)
  const family = await visit(shop, null, PHONE)
  const client = await createClient(staff)
  for (const pause of [150, 400]) {
    const { id } = await createBag(staff, client)
    await family.goto(`/v/${(await stored(staff, id)).linkToken}`, { waitUntil: 'networkidle' })
    await doubleTap(button(family, 'Aceptar valoración'), pause)
    await expect(family.getByRole('button', { name: /Efectivo/ })).toBeEnabled()
    await family.waitForLoadState('networkidle')
    const { docs } = await api(staff, 'GET', `/valuation-events?where[valuation][equals]=${id}`)
    expect(docs.map(({ kind }) => kind)).toEqual(['receive', 'send', 'accept'])
  }
})

test('a bag closed as handed back by mistake comes back, with a trace', async ({ visit }) => {
  const page = await visit(shop, shop.staff, TABLET)
  await open(page, (await createBag(page, await createClient(page))).id)
  await button(page, 'La familia está aquí').click()
  await button(page, 'Rechaza').click()
  await button(page, 'Registrar todo').click()
  await expect(fact(page, 'Entregadas')).toHaveText('5')
  await expect(button(page, 'Reabrir')).toHaveCount(0)

  await button(page, 'Deshacer entrega').click()
  await button(page.getByRole('dialog'), 'Deshacer entrega').click()
  await expect(fact(page, 'En la tienda')).toHaveText('5')
  await expect(region(page, 'Historial')).toContainText(/Salida deshecha 5 prendas.*Prendas entregadas/)
  await button(page, 'Reabrir').click()
  await expect(fact(page, 'Estado')).toHaveText('En valoración')
})

test('a program that says nothing of what it saw, and what a device kept before an upgrade, still save', async ({
  visit,
}) => {
  const page = await visit(shop, shop.staff)
  const client = await createClient(page, { name: 'De Antes' })
  const line = { uid: 'a'.repeat(32), price: '5', quantity: '2', code: 'BB2' }
  const { id, number } = await createBag(page, client, { intent: 'save', lines: [{ uid: line.uid }] })
  await api(page, 'PUT', `/valuations/${id}/lines`, line)
  expect(await linesOf(page, id)).toEqual(['2 BB2 500'])

  const explanation = { refused: { wear: 2 }, message: 'Hola' }
  const bag = { id, number, createdAt: (await stored(page, id)).createdAt }
  const header = { client, date: '01/02/2026', receivedCount: '2' }
  await page.goto('/admin')
  await page.evaluate((kept) => Object.assign(localStorage, kept), {
    'berriro:outbox': JSON.stringify([{ key: '1', bag, change: { kind: 'explain', explanation } }]),
    'berriro:new-valuation': JSON.stringify({ uid: 'b'.repeat(32), header, lines: [line], explanation }),
  })
  await open(page, id)
  await expect(button(page, 'Desgaste 2')).toBeVisible()
  await page.goto('/admin')
  await link(page, 'Seguir con ella').click()
  await expect(fact(page, 'Total prendas')).toHaveText('2 de 2')
})
