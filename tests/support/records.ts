// Short ways to put a test's people and bags in the shop, through the real use cases.
import { randomUUID } from 'node:crypto'

import { dayOf } from '@/domain/days'
import { createAccount } from '@/features/accounts/use-cases/accounts'
import { chooseMethod } from '@/features/payments/use-cases/choose-payment'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'
import { createValuation } from '@/features/valuing/use-cases/create-valuation'

import { payload, req, requestOf } from './shop'

export const IBAN = 'ES9121000418450200051332'
export const now = new Date()

export function daysLater(actor, days) {
  return { ...actor, now: new Date(now.getTime() + days * 86_400_000) }
}

export const uniqueEmail = () => `${randomUUID().slice(0, 8)}@example.com`

export function newAccount(fields = {}) {
  return createAccount(req, {
    email: uniqueEmail(),
    role: 'customer',
    confirmedAt: now.toISOString(),
    ...fields,
  })
}

export const staff = {
  req: await requestOf(await newAccount({ role: 'admin', firstName: 'Prueba' })),
  now,
  as: 'staff',
}

export async function newStaff(fields = {}) {
  const user = await newAccount({ role: 'assistant', ...fields })
  return { user, req: await requestOf(user), now, as: 'staff' }
}

export function clientForm(fields = {}) {
  return {
    name: 'Familia de Prueba',
    address: 'Calle del Ejemplo 1',
    postcode: '01001',
    phone: '600 00 00 01',
    contact: 'Prueba',
    language: 'es',
    email: uniqueEmail(),
    ...fields,
  }
}

export function newClient(fields = {}) {
  return payload.create({ collection: 'clients', data: clientForm(fields) })
}

/** A client with an account, who can act as the family. */
export async function newFamily(fields = {}) {
  const user = await newAccount()
  const client = await newClient({ email: user.email, account: user.id, ...fields })
  return { user, client, req: await requestOf(user), now, as: 'family' }
}

await payload.create({ collection: 'codes', data: { code: 'PA1', label: 'Pantalón', costBp: 4000 } })
await payload.create({ collection: 'codes', data: { code: 'BB2', label: 'Body', costBp: 3500 } })

/** 19,99 € at 40 %: 15,79 € net and 6,32 € to the family. */
export function line(fields = {}) {
  return { uid: randomUUID(), price: 1999, quantity: 1, code: 'PA1', ...fields }
}

export function draft(client, fields = {}) {
  return {
    uid: randomUUID(),
    intent: 'save',
    client: client.id,
    date: dayOf(now),
    receivedCount: 5,
    lines: [],
    ...fields,
  }
}

export async function openBag(client, fields = {}) {
  return (await createValuation(staff, draft(client, fields))).id
}

/** Five garments, of which two are on offer for 12,64 €. */
export function sentBag(client, fields = {}) {
  return openBag(client, { intent: 'send', lines: [line(), line()], ...fields })
}

/** Accepted, and to be paid in cash. */
export async function owedBag(client, fields = {}) {
  const id = await sentBag(client, fields)
  await answerOffer(staff, { id, answer: 'accept', version: 1, channel: 'mostrador' })
  await chooseMethod(staff, { id, method: 'efectivo' })
  return id
}

export const CASH_SEEN = { version: 1, method: 'efectivo', iban: null }

export function stored(id) {
  return payload.findByID({ collection: 'valuations', id })
}

export async function storedOf(collection, id) {
  return (await payload.find({ collection, where: { valuation: { equals: id } }, pagination: false })).docs
}

export async function historyOf(id) {
  return (await storedOf('valuation-events', id)).map(({ kind }) => kind)
}
