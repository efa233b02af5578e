// People who register and open their links, through the real use cases.
import { randomUUID } from 'node:crypto'

import { createLocalReq } from 'payload'

import { redeemLink } from '@/features/accounts/use-cases/redeem-link'
import { register } from '@/features/accounts/use-cases/register'
import { signIn } from '@/features/accounts/use-cases/sessions'

import { now, uniqueEmail } from './records'
import { payload, requestOf, rows } from './shop'

export const hoursLater = (hours) => new Date(Date.now() + hours * 3_600_000)
export const caller = (name = randomUUID()) =>
  createLocalReq({ req: { headers: new Headers({ 'x-berriro-caller': name }) } }, payload)

export async function sessionOf({ token }) {
  const { user } = await payload.auth({ headers: new Headers({ authorization: `JWT ${token}` }) })
  return user && requestOf(user)
}

/** The code in the newest message waiting in the outbox for an address. */
export async function codeSentTo(email) {
  const [{ content }] = await rows('select content from mails where "to" = $1 order by id desc', [email])
  return /code=([\w-]+)/.exec(JSON.parse(payload.decrypt(content)).text)[1]
}

let phones = 0
export async function registered(fields = {}) {
  const form = {
    firstName: 'Ana',
    lastName: 'Prueba',
    email: uniqueEmail(),
    phone: `611${String((phones += 1)).padStart(6, '0')}`,
    birthDate: '1990-01-01',
    password: 'secreto',
    ...fields,
  }
  const browserMark = randomUUID()
  await register(await caller(), form, browserMark, now)
  return { ...form, browserMark }
}

export const open = async (email, proof = {}, at = now) =>
  redeemLink(await caller(), await codeSentTo(email), proof, at)
export const enter = async ({ email, password }) => signIn(await caller(), { email, password })

export async function confirmed(fields = {}) {
  const person = await registered(fields)
  const signedIn = await open(person.email, { browserMark: person.browserMark })
  return { ...person, ...signedIn, req: await sessionOf(signedIn) }
}
