// Walks the plugin's views and the build's routes and server actions, so that a new one is denied here or fails here.
import { readFileSync } from 'node:fs'

import { ADMIN_REDIRECTS } from '@/back-office/addresses'
import { FEATURES } from '@/back-office/features'
import { backOffice } from '@/back-office/plugin'
import { menuEntriesOf } from '@/shop/menus'

import { ASSISTANT_ACTIONS, isAssistantsScreen } from '../support/assistant'
import { api, expect, test, useShop } from '../support/browser'

const shop = useShop({ sample: true })
/** Sample valuations of other families: sent, owed, paid and open. */
const OTHERS = [8, 9, 6, 12]

const { views } = backOffice()({ collections: [] }).admin.components
const ADDRESSES = [
  ...Object.values(views).map(({ path = '' }) => `/admin${path}`),
  ...Object.keys(ADMIN_REDIRECTS).filter((source) => ADMIN_REDIRECTS[source].startsWith('/admin')),
  '/admin/collections/users',
  '/admin/no-such-screen',
].map((address) => address.replace(/:\w+\??/g, '9'))
const SCREENS = ADDRESSES.filter((address) => !/\/users$|no-such-screen/.test(address))

for (const [who, destination] of [
  ['visitor', /^\/auth$/],
  ['customer', /^\/$/],
]) {
  test(`every back-office address turns a ${who} away, and sends them none of it`, async ({ visit }) => {
    const page = await visit(shop, who === 'customer' ? shop.family : null)
    expect(ADDRESSES).toContain('/admin/valoraciones/9')
    for (const address of ADDRESSES) {
      expect(new URL((await page.request.get(address)).url()).pathname, address).toMatch(destination)
      for (const headers of [{}, { rsc: '1' }]) {
        const body = await (
          await page.request.get(address, { headers, maxRedirects: headers.rsc ? 5 : 0 })
        ).text()
        expect(body, address).not.toMatch(/Muñoz|C-0000|ES10/)
      }
    }
  })
}

test('the same addresses open for staff', async ({ visit }) => {
  const page = await visit(shop, shop.staff)
  for (const address of SCREENS) expect((await page.request.get(address)).status(), address).toBe(200)
})

const MENUS = menuEntriesOf(FEATURES).map(({ href }) => href)

test('every screen that is not listed as hers tells the assistant so', async ({ visit }) => {
  const page = await visit(shop, shop.assistant)
  const refused = new Set()
  for (const address of new Set([...SCREENS, ...MENUS, '/admin/globals/mail-texts'])) {
    const answer = await page.request.get(address, { maxRedirects: 0 })
    const { location } = answer.headers()
    // An address of ours for a generated screen, which is then walked too.
    const screen = location && location !== '/admin/sin-permiso' ? location : address
    const last = screen === address ? answer : await page.request.get(screen, { maxRedirects: 0 })
    if (isAssistantsScreen(screen)) expect(last.status(), screen).toBe(200)
    else {
      expect(last.headers().location, screen).toBe('/admin/sin-permiso')
      expect(await last.text(), screen).not.toMatch(/Muñoz|C-0000|ES10/)
      refused.add(screen)
    }
  }
  expect([...refused]).toEqual(expect.arrayContaining(['/admin/pagos', '/admin/collections/codes']))
})

test('no page that the assistant opens carries an IBAN or a NIF', async ({ visit }) => {
  const [staff, assistant] = [await visit(shop, shop.staff), await visit(shop, shop.assistant)]
  const all = async (slug) => (await api(staff, 'GET', `/${slug}?limit=0`)).docs
  const [clients, valuations] = [await all('clients'), await all('valuations')]
  const secrets = [...clients, ...valuations].flatMap(({ iban, nif }) => [iban, nif]).filter(Boolean)
  const known = new RegExp([...secrets, 'Termina en', '••'].map((text) => [...text].join(' ?')).join('|'))
  const client = clients.find(({ iban, nif }) => iban && nif)
  const telling = [
    '/admin/collections/clients',
    `/admin/collections/clients/${client.id}`,
    ...valuations
      .filter(({ iban }) => iban)
      .slice(0, 3)
      .flatMap(({ id }) => [`/admin/valoraciones/${id}`, `/admin/valoraciones/${id}/etiquetas`]),
    `/v/${valuations.find(({ iban, closed, paymentMethod }) => iban && !closed && paymentMethod === 'transferencia').linkToken}`,
  ]
  const read = async (page, address) => (await page.request.get(address)).text()

  // Or else there would be nothing to find.
  for (const address of [telling[1], telling[2], telling.at(-1)])
    expect(await read(staff, address), address).toMatch(known)
  // Payload leaves a promise of this check unhandled, which must not stop the server.
  expect((await assistant.request.get('/api/valuation-lines?sort=valuation.client.iban')).status()).toBe(400)
  const hers = [...SCREENS, ...MENUS].filter(isAssistantsScreen)
  for (const address of new Set([
    ...telling,
    ...hers,
    `/admin/valoraciones/nueva?cliente=${client.id}`,
    '/cuenta?section=admin',
  ]))
    expect(known.exec(await read(assistant, address))?.[0], address).toBeUndefined()
})

test('the guard sends a visitor to sign in, and remembers the screen they asked for', async ({ visit }) => {
  const page = await visit(shop)
  const guarded = await page.request.get('/admin/valoraciones/9', { maxRedirects: 0 })
  expect(guarded.headers().location).toBe('/cuenta?login=1&next=%2Fadmin%2Fvaloraciones%2F9')
  await page.goto('/admin/login')
  await expect(page).toHaveURL('/auth')
})

const manifest = (name) => JSON.parse(readFileSync(`.next/${name}.json`, 'utf8'))

/** What they show is for everyone, or for whoever holds a mailed token, which its own test covers. */
const OPEN_ROUTES =
  /^\/((un)?cached(\/.*)?|avisame\/.*|_.*|auth(\/callback)?|api\/health|fotos\/\[name\]|robots\.txt|sitemap\.xml)$/

/**
 * For each route, an address that works and for whom, and those that the sample family or, if `closed`, the
 * assistant too must not open. A route that is not here is taken to be an admin's.
 */
async function keysTo(staff) {
  const ids = async (slug, where = '') =>
    (await api(staff, 'GET', `/${slug}?limit=0&${where}`)).docs.map(({ id }) => id)
  const ownAndOthers = async (base, slug, client) => {
    const own = await ids(slug, `where[${client}.email][equals]=${shop.family.email}`)
    const others = (await ids(slug)).filter((id) => !own.includes(id))
    expect(others).not.toEqual([])
    return { family: `${base}/${own[0]}`, closed: others.slice(0, 2).map((id) => `${base}/${id}`) }
  }
  const { linkToken } = await api(staff, 'GET', '/valuations/8')
  return {
    '/admin/[[...segments]]': { staff: '/admin/pagos', assistant: '/admin/valoraciones/9' },
    '/api/[...slug]': {
      staff: '/api/globals/bank',
      assistant: '/api/valuations/9/receipt.pdf',
      notFamily: ['/api/clients', '/api/clients/2'],
    },
    '/vista-previa/[slug]': { staff: '/vista-previa/cookies' },
    '/vista-previa/textos': { staff: '/vista-previa/textos' },
    '/auth/setup-password': { closed: ['/auth/setup-password'] },
    '/auth/dos-pasos': { assistant: '/auth/dos-pasos' },
    '/cuenta': { family: '/cuenta' },
    '/cuenta/datos/[file]': { family: '/cuenta/datos/mis-datos.json' },
    '/cuenta/documento/[id]': await ownAndOthers('/cuenta/documento', 'purchase-documents', 'payment.client'),
    '/cuenta/valoracion/[id]': await ownAndOthers('/cuenta/valoracion', 'valuations', 'client'),
    '/v/[token]': { visitor: `/v/${linkToken}`, closed: ['/v/8', `/v/${'0'.repeat(32)}`] },
  }
}

/** Not part of any address: the site's routes are reached with no prefix in Spanish, and under `/eu` in Basque. */
const SITE = '/site/[locale]'
const routes = Object.entries(manifest('app-path-routes-manifest'))
  .flatMap(([file, route]) =>
    (route.startsWith(SITE) ? ['', '/eu'] : ['']).map((prefix) => [file, route.replace(SITE, ''), prefix]),
  )
  .filter(([, route]) => !OPEN_ROUTES.test(route))

test('every route under src/app opens for its owner alone, and is never cached', async ({ visit }) => {
  const people = {
    visitor: await visit(shop),
    family: await visit(shop, shop.family),
    staff: await visit(shop, shop.staff),
    assistant: await visit(shop, shop.assistant),
  }
  const keys = await keysTo(people.staff)
  expect(routes.map(([, route]) => route)).toContain('/api/[...slug]')

  for (const [file, route, prefix] of routes) {
    const ask = (who, method, address) =>
      people[who].request.fetch(prefix + address, { method, maxRedirects: 0, headers: { origin: shop.url } })
    const { closed = [], notFamily = [], ...open } = keys[route] ?? { staff: route.replace(/\[+[^/]+/g, '9') }
    const isPage = file.endsWith('/page')
    const refusals = [
      ...[open.family, open.staff, open.assistant, ...notFamily, ...closed].map((address) => [
        'visitor',
        address,
      ]),
      ...[open.staff, open.assistant, ...notFamily, ...closed].map((address) => ['family', address]),
      ...[open.staff, ...closed].map((address) => ['assistant', address]),
    ].filter(([, address]) => address)
    for (const [who, address] of refusals) {
      for (const method of isPage ? ['GET'] : ['GET', 'POST', 'PUT', 'PATCH', 'DELETE']) {
        const answer = await ask(who, method, address)
        expect([307, 401, 403, 404, 405], `${method} ${address} as the ${who}`).toContain(answer.status())
        expect(await answer.text(), address).not.toMatch(/Muñoz|Benali|ES10/)
      }
    }

    // Or else a "not found" above could be all that the route ever says.
    for (const [who, address] of Object.entries(open)) {
      const answer = await ask(who, 'GET', address)
      expect(answer.status(), `${address} as the ${who}: see keysTo`).toBe(200)
      expect(answer.headers()['cache-control'], address).toContain('no-store')
      if (isPage) expect(answer.headers()['content-security-policy'], address).toContain("'nonce-")
    }
  }
})

/** Anyone may call these; their own tests say what they refuse. */
const OPEN_ACTIONS = [
  ...['signInAction', 'signOutAction', 'registerAction', 'resendConfirmationAction', 'requestRecoveryAction'],
  ...[
    'redeemLinkAction',
    'becomeFirstAdminAction',
    'sendMessageAction',
    'askForAlertAction',
    'changeAlertsAction',
    'takePlainStepAction',
  ],
]
/** They take no id, and act on whoever is signed in. */
const OWN_ACCOUNT_ACTIONS = [
  ...['setPasswordAction', 'changePasswordAction', 'updateProfileAction', 'cancelEmailChangeAction'],
  ...['askForOwnErasureAction', 'withdrawOwnErasureAction', 'addOwnAlertAction', 'chooseLanguageAction'],
]
/** A family's, on the record that it names. Every other action is an admin's, unless listed as the assistant's. */
const FAMILY_ACTIONS = [
  'answerOfferAction',
  'chooseLeftoversAction',
  'chooseMethodAction',
  'giveAccountAction',
  'reuseAccountAction',
  'saveOwnNifAction',
  'takeCreditAction',
]

/** How the action must refuse, or nothing if this caller may use it. */
function refusalOf({ filename, exportedName }, who) {
  // Payload's own, which sets the admin's language in a cookie.
  if (filename.startsWith('node_modules/@payloadcms/next/') || OPEN_ACTIONS.includes(exportedName))
    return null
  const isPayloads = filename === 'src/app/(payload)/layout.tsx'
  if (who === 'assistant' && (isPayloads || ASSISTANT_ACTIONS.includes(exportedName))) return null
  // Payload's server functions answer with no `Result`, so their guard throws.
  if (isPayloads) return ':E{"digest"'
  if (who === 'visitor') return '"code":"signed_out"'
  if (OWN_ACCOUNT_ACTIONS.includes(exportedName)) return null
  return `"code":"${FAMILY_ACTIONS.includes(exportedName) ? 'not_found' : 'staff_only'}"`
}

test("no server action changes or reveals another family's records", async ({ visit }) => {
  const staff = await visit(shop, shop.staff)
  const watched = ['valuations', 'valuation-lines', 'valuation-events', 'payments', 'bank-batches', 'clients']
  const stored = () => Promise.all(watched.map((slug) => api(staff, 'GET', `/${slug}?limit=0`)))
  const before = await stored()

  const actions = Object.entries(manifest('server/server-reference-manifest').node)
  expect(actions.map(([, { exportedName }]) => exportedName)).toEqual(
    expect.arrayContaining(['markPaidAction', ...FAMILY_ACTIONS]),
  )

  const call = async (page, actionId, { workers }, input) => {
    const address =
      Object.keys(workers)[0]
        .replace(SITE, '')
        .replace(/^app|\/\(\w+\)|\/page$|\/\[\[.*\]\]/g, '')
        .replace(/\[\w+\]/g, '1') || '/'
    const headers = { 'next-action': actionId, origin: shop.url, 'content-type': 'text/plain' }
    return (
      await page.request.post(address, { headers, data: JSON.stringify([input]), maxRedirects: 0 })
    ).text()
  }
  // Valid for whichever action reads it, so that only a guard can be what says no.
  const plausible = (id) => ({
    ...{
      id,
      version: 1,
      answer: 'accept',
      channel: 'telefono',
      step: 'correct',
      notes: 'x',
      client: 1,
      date: '2026-01-01',
      receivedCount: 99,
    },
    ...{
      method: 'transferencia',
      iban: 'ES1099990001410000000002',
      accountHolder: 'x',
      choice: 'recoger',
      shelf: 99,
      way: 'handBack',
      count: 1,
      before: 0,
      topic: 'offer',
      seen: { leftoverChoice: 'sin_decidir' },
      uid: '0'.repeat(32),
      nif: '11111111H',
      survivor: 2,
      duplicate: 3,
    },
    ...{ firstName: 'x', lastName: 'x', email: 'x@example.com', phone: '600 11 22 33' },
    ...{ current: 'una-clave-larga', password: 'una-clave-larga', repeat: 'una-clave-larga' },
  })

  const callers = {
    visitor: await visit(shop),
    family: await visit(shop, shop.family),
    assistant: await visit(shop, shop.assistant),
  }
  for (const [who, page] of Object.entries(callers)) {
    for (const [actionId, action] of actions.filter(([, each]) => refusalOf(each, who))) {
      for (const id of FAMILY_ACTIONS.includes(action.exportedName) ? OTHERS : [9]) {
        const answer = await call(page, actionId, action, plausible(id))
        expect(answer, `${action.exportedName} as the ${who}`).toContain(refusalOf(action, who))
        expect(answer, action.exportedName).not.toMatch(/"ok":true|Muñoz|Benali/)
      }
    }
  }
  expect(await stored()).toEqual(before)

  const [payId, pay] = actions.find(([, { exportedName }]) => exportedName === 'markPaidAction')
  expect(await call(staff, payId, pay, plausible(9)), 'the same call works for staff').toContain('"ok":true')
})
