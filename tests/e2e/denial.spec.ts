// Walks the plugin's views and the build's server actions, so that a new one is denied here or fails here.
import { readFileSync } from 'node:fs'

import { ADMIN_REDIRECTS } from '@/back-office/addresses'
import { backOffice } from '@/back-office/plugin'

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

test('the guard sends a visitor to sign in, and remembers the screen they asked for', async ({ visit }) => {
  const page = await visit(shop)
  const guarded = await page.request.get('/admin/valoraciones/9', { maxRedirects: 0 })
  expect(guarded.headers().location).toBe('/cuenta?login=1&next=%2Fadmin%2Fvaloraciones%2F9')
  await page.goto('/admin/login')
  await expect(page).toHaveURL('/auth')
})

/** Anyone may call these; their own tests say what they refuse. */
const OPEN_TO_ALL = /^src\/features\/(accounts|contact)\/actions|^node_modules\//

test("no server action changes or reveals another family's records", async ({ visit }) => {
  const staff = await visit(shop, shop.staff)
  const stored = () =>
    Promise.all(
      ['valuations', 'valuation-lines', 'valuation-events', 'payments', 'bank-batches', 'clients'].map(
        (slug) => api(staff, 'GET', `/${slug}?limit=0`),
      ),
    )
  const before = await stored()

  const manifest = JSON.parse(readFileSync('.next/server/server-reference-manifest.json', 'utf8'))
  const actions = Object.entries(manifest.node).filter(([, { filename }]) => !OPEN_TO_ALL.test(filename))
  expect(actions.map(([, { exportedName }]) => exportedName)).toEqual(
    expect.arrayContaining(['markPaidAction', 'answerOfferAction']),
  )

  const call = async (page, actionId, { workers }, input) => {
    const address =
      Object.keys(workers)[0]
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
  })

  for (const page of [await visit(shop), await visit(shop, shop.family)]) {
    for (const [actionId, action] of actions) {
      for (const id of OTHERS) {
        const answer = await call(page, actionId, action, plausible(id))
        expect(answer, action.exportedName).toMatch(/"code":"(signed_out|staff_only|not_found)"|:E\{"digest"/)
        expect(answer, action.exportedName).not.toMatch(/"ok":true|Muñoz|Benali/)
      }
    }
  }
  expect(await stored()).toEqual(before)

  const [payId, pay] = actions.find(([, { exportedName }]) => exportedName === 'markPaidAction')
  expect(await call(staff, payId, pay, plausible(9)), 'the same call works for staff').toContain('"ok":true')
})
