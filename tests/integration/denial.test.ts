// Walks the final config, so that a new collection, global or endpoint is denied here or fails here.
import { handleEndpoints } from 'payload'
import { describe, expect, test } from 'vitest'

import { staffOnly } from '@/back-office/rest-gate'
import { findOwnValuation } from '@/features/offers/queries/own-valuations'
import { giveAccount } from '@/features/payments/use-cases/choose-payment'
import { markPaid } from '@/features/payments/use-cases/mark-paid'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'
import { deleteValuation } from '@/features/valuations/use-cases/delete-valuation'
import { saveNotes } from '@/features/valuations/use-cases/save-notes'
import { addLine } from '@/features/valuing/use-cases/change-lines'
import { createValuation } from '@/features/valuing/use-cases/create-valuation'

import { tokenOf } from '../support/api'
import { ASSISTANT_READS, isAssistantsRoute } from '../support/assistant'
import { ONLY_USE_CASES, ours } from '../support/collections'
import {
  CASH_SEEN,
  draft,
  IBAN,
  line,
  newFamily,
  newStaff,
  now,
  openBag,
  owedBag,
  sentBag,
  staff,
} from '../support/records'
import { config, everythingStored, payload, requestOf } from '../support/shop'

const [owner, other] = [await newFamily(), await newFamily()]
const open = await openBag(owner.client, { lines: [line()] })
const sent = await sentBag(owner.client)
const [owed, paid] = [await owedBag(owner.client), await owedBag(owner.client)]
await markPaid(staff, { id: paid, ...CASH_SEEN })
await saveNotes(staff, { id: sent, notes: 'Nota interna' })

const assistant = await newStaff()

const tokens = {
  assistant: await tokenOf(assistant.user),
  visitor: null,
  other: await tokenOf(other.user),
  owner: await tokenOf(owner.user),
  staff: await tokenOf(staff.req.user),
}
const users = {
  assistant: assistant.user,
  visitor: undefined,
  other: other.user,
  owner: owner.user,
  staff: staff.req.user,
}
const as = async (who) => ({ overrideAccess: false, req: await requestOf(users[who]) })

const { collections, globals, endpoints, serverURL } = payload.config
const FORBIDDEN = { status: 403 }
const before = await everythingStored()

async function expectNoWrite(who, collection) {
  const [existing = { id: 1 }] = (await payload.find({ collection })).docs
  const data = { ...existing, role: 'admin', status: 'aceptada', payoutCents: 1, password: 'una-clave-larga' }
  const { id } = existing
  await expect(
    payload.create({ collection, data: { ...data, id: undefined }, ...(await as(who)) }),
  ).rejects.toMatchObject(FORBIDDEN)
  await expect(payload.update({ collection, id, data, ...(await as(who)) })).rejects.toMatchObject(FORBIDDEN)
  await expect(payload.delete({ collection, id, ...(await as(who)) })).rejects.toMatchObject(FORBIDDEN)
  await expect(
    payload.delete({ collection, where: { id: { exists: true } }, ...(await as(who)) }),
  ).rejects.toMatchObject(FORBIDDEN)
}

async function readable(who, collection) {
  return (await payload.find({ collection, disableErrors: true, pagination: false, ...(await as(who)) })).docs
}

describe.each(ours.map(({ slug }) => slug))('%s', (slug) => {
  test.each(['visitor', 'other', 'owner'])('cannot be written by the %s', (who) => expectNoWrite(who, slug))

  test('shows a visitor nothing, and another customer only their own', async () => {
    expect(await readable('visitor', slug)).toEqual([])
    const theirOwn = { users: [other.user.id], clients: [other.client.id] }[slug] ?? []
    expect((await readable('other', slug)).map(({ id }) => id)).toEqual(theirOwn)
  })

  test('leaves no other operation open to a customer', async () => {
    const { access } = payload.collections[slug].config
    for (const operation of slug.startsWith('payload-') ? [] : ['admin', 'unlock', 'readVersions']) {
      expect(await access[operation](await as('other')), operation).toBe(false)
    }
  })
})

test("the assistant reads only the day's work, and her own account", async () => {
  const whole = []
  for (const { slug, access } of ours)
    if ((await access.read(await as('assistant'))) === true) whole.push(slug)
  expect(whole.toSorted()).toEqual(ASSISTANT_READS.toSorted())
  expect(await readable('assistant', 'users')).toMatchObject([{ id: assistant.user.id }])
  for (const slug of ['payments', 'purchase-documents']) expect(await readable('assistant', slug)).toEqual([])
})

test.each(ONLY_USE_CASES)('not even staff write %s, except through a use case', (slug) =>
  expectNoWrite('staff', slug),
)

test.each(
  globals.flatMap(({ slug }) => [
    [slug, 'visitor'],
    [slug, 'other'],
    [slug, 'assistant'],
  ]),
)('the global %s is closed to the %s', async (slug, who) => {
  await expect(payload.findGlobal({ slug, ...(await as(who)) })).rejects.toMatchObject(FORBIDDEN)
  await expect(
    payload.updateGlobal({ slug, data: { netFactorBp: 1 }, ...(await as(who)) }),
  ).rejects.toMatchObject(FORBIDDEN)
})

describe('the owner', () => {
  test('reads their valuations without prices, codes, percentages or notes', async () => {
    const [valuations, lines] = [
      await readable('owner', 'valuations'),
      await readable('owner', 'valuation-lines'),
    ]
    expect([valuations.length, lines.length]).toEqual([4, 6])
    const everything = JSON.stringify([valuations, lines, await findOwnValuation(owner.req, sent)])
    expect(everything).not.toMatch(/priceCents|grossCents|netCents|costBp|netFactorBp|PA1|Nota interna/)
    expect(await readable('owner', 'valuation-events')).toEqual([])
  })

  test('sees no amount before the offer', async () => {
    expect((await readable('owner', 'valuations')).find(({ id }) => id === open)).not.toHaveProperty(
      'payoutCents',
    )
    expect(await findOwnValuation(owner.req, open)).toMatchObject({ receivedCount: 5, offer: null })
  })

  test("cannot take staff's steps, as the family or claiming to be staff", async () => {
    for (const actor of [owner, { ...owner, as: 'staff' }]) {
      const steps = [
        () => markPaid(actor, { id: owed, ...CASH_SEEN }),
        () => addLine(actor, open, line()),
        () => saveNotes(actor, { id: sent, notes: 'x' }),
        () => deleteValuation(actor, { id: sent }),
        () => createValuation(actor, draft(owner.client)),
      ]
      for (const step of steps) await expect(step()).rejects.toMatchObject({ code: 'staff_only' })
    }
  })
})

test.each(['visitor', 'other', 'staff'])("the %s cannot act as this valuation's family", async (who) => {
  const actor = { req: await requestOf(users[who]), now, as: 'family' }
  await expect(answerOffer(actor, { id: sent, answer: 'accept', version: 1 })).rejects.toMatchObject({
    code: 'not_found',
  })
  await expect(giveAccount(actor, { id: owed, iban: IBAN, accountHolder: 'x' })).rejects.toMatchObject({
    code: 'not_found',
  })
  expect(await findOwnValuation(actor.req, sent)).toBeUndefined()
})

describe('the REST API', () => {
  const rest = staffOnly((request) => handleEndpoints({ config, request }))
  const call = (who, method, path, headers = { origin: serverURL }) =>
    rest(
      new Request(`${serverURL}/api${path}`, {
        method,
        headers: {
          'content-type': 'application/json',
          ...(tokens[who] && { cookie: `payload-token=${tokens[who]}` }),
          ...headers,
        },
        body:
          method === 'GET'
            ? undefined
            : JSON.stringify({
                ...line({ price: '1' }),
                email: 'x@example.com',
                password: 'una-clave-larga',
                role: 'admin',
              }),
      }),
    )
  const patterns = [
    ...[
      ['', endpoints],
      ...collections.map((c) => [`/${c.slug}`, c.endpoints]),
      ...globals.map((g) => [`/globals/${g.slug}`, g.endpoints]),
    ],
  ].flatMap(([base, list]) => (list || []).map(({ method, path }) => [method.toUpperCase(), base + path]))
  const routes = patterns.map(([method, pattern]) => [method, pattern.replace(/:\w+\??/g, open)])

  /** Payload's routes that we have closed, or that stop before asking who calls because there are no versions. */
  const DEAD_ENDS = /^\/users\/(login|first-register|\w+-password|unlock|verify)|\/versions/

  test('refuses the assistant on every route that is not listed as hers', async () => {
    expect(patterns).toContainEqual(['PATCH', '/clients/:id'])
    const answered = []
    for (const [nth, [method, pattern]] of patterns.entries()) {
      if (isAssistantsRoute(method, pattern)) continue
      const { status } = await call('assistant', method, `${routes[nth][1]}?where[id][exists]=true`)
      const refused = [401, 403].includes(status) || (status >= 400 && DEAD_ENDS.test(pattern))
      if (!refused) answered.push(`${method} ${pattern} ${status}`)
    }
    expect(answered).toEqual([])
  })

  test.each([
    ['visitor', 401],
    ['other', 403],
    ['owner', 403],
  ])('refuses the %s on every route', async (who, status) => {
    expect(routes).toContainEqual(['POST', `/valuations/${open}/lines`])
    expect(routes).toContainEqual(['POST', `/spreadsheets/${open}/import`])
    for (const [method, path] of routes)
      expect((await call(who, method, path)).status, `${method} ${path}`).toBe(status)
  })

  test.each([
    ['GET', 'clients/export'],
    ['GET', 'clients/template'],
    ['POST', 'codes/import'],
  ])('%s %s refuses a customer by itself, were the gate to fail', async (method, path) => {
    const headers = { authorization: `JWT ${tokens.owner}` }
    const request = new Request(`${serverURL}/api/spreadsheets/${path}`, { method, headers })
    expect(await (await handleEndpoints({ config, request })).text()).toContain('Solo el personal')
  })

  test('answers staff, but not through the routes that would skip our sign-in', async () => {
    expect((await call('staff', 'GET', '/valuations', {})).status).toBe(200)
    for (const route of [
      'login',
      'first-register',
      'forgot-password',
      'reset-password',
      'unlock',
      'verify/1',
    ]) {
      expect((await call('staff', 'POST', `/users/${route}`)).status, route).toBe(404)
    }
  })

  test("takes no write that rides on staff's cookie from elsewhere", async () => {
    for (const headers of [
      { origin: 'https://example.com' },
      { origin: 'null' },
      { 'sec-fetch-site': 'cross-site' },
    ]) {
      expect([401, 403]).toContain((await call('staff', 'POST', `/valuations/${open}/lines`, headers)).status)
    }
  })
})

test('after all of that, nothing stored has changed', async () => {
  expect(await everythingStored()).toEqual(before)
})
