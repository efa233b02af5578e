// The sample shop speaks Basque. The last test turns it off.
import { expect, test, useShop } from '../support/browser'

const shop = useShop({ sample: true })

test.describe.configure({ mode: 'serial' })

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

async function setBasque(visit, basque) {
  const staff = await visit(shop, shop.staff)
  expect((await staff.request.post('/api/globals/shop', { data: { basque } })).status()).toBe(200)
}

test('every address has a twin under /eu, guarded as the Spanish one is', async ({ visit }) => {
  await setBasque(visit, true)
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
})

test('with Basque off its pages are gone, and the links that families hold lead to the Spanish', async ({
  visit,
}) => {
  await setBasque(visit, false)
  await expectAnswers({
    '/eu': '404 es',
    '/eu/prendas': '404 es',
    '/eu/prendas?q=body': '404 es',
    '/eu/v/clave': '307 /v/clave',
    '/eu/avisame/clave': '307 /avisame/clave',
    '/eu/auth/callback?code=clave': '307 /auth/callback?code=clave',
  })
})
