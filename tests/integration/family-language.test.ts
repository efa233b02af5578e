import { createLocalReq } from 'payload'
import { expect, test } from 'vitest'

import { onwardPath } from '@/features/accounts/paths'
import { chooseLanguage } from '@/features/accounts/use-cases/choose-language'
import { attach, clientOf } from '@/features/accounts/use-cases/link-client'
import { register } from '@/features/accounts/use-cases/register'
import { inTransaction } from '@/platform/database/transaction'
import { ADDRESS_HEADER } from '@/platform/requests/address'

import { confirmed, open } from '../support/people'
import { newClient, now, uniqueEmail } from '../support/records'
import { payload, req } from '../support/shop'

async function languageAfterRegistering(address, email, proof = { password: 'secreto' }) {
  const headers = new Headers({ [ADDRESS_HEADER]: address, 'x-berriro-caller': email })
  const form = {
    firstName: 'Ane',
    lastName: 'Prueba',
    email,
    phone: '',
    birthDate: '1990-01-01',
    password: 'secreto',
  }
  await register(await createLocalReq({ req: { headers } }, payload), form, 'mark', now)
  return (await clientOf(req, (await open(email, proof)).user)).language
}

const clientIn = async (language) => (await newClient({ language })).email

test('registering under /eu sets the language, and registering in Spanish leaves it', async () => {
  expect(await languageAfterRegistering('/eu/auth', uniqueEmail())).toBe('eu')
  expect(await languageAfterRegistering('/eu/auth', await clientIn('es'))).toBe('eu')
  expect(await languageAfterRegistering('/auth', uniqueEmail())).toBe('es')
  for (const language of ['eu', 'en', 'fr'])
    expect(await languageAfterRegistering('/auth', await clientIn(language))).toBe(language)
})

test('someone who registers an address that is not theirs does not choose its language', async () => {
  expect(await languageAfterRegistering('/eu/auth', await clientIn('fr'), {})).toBe('fr')
})

test('a language chosen before the shop has linked the account reaches its client', async () => {
  const client = await newClient({ phone: '699 88 77 66' })
  const family = await confirmed({ phone: '699887766' })
  expect(await clientOf(req, family.user)).toBeUndefined()
  await chooseLanguage(family.req, 'eu')
  const account = await payload.findByID({ collection: 'users', id: family.user.id })
  await inTransaction(req, (locked) => attach(locked, client.id, account))
  expect((await clientOf(req, family.user)).language).toBe('eu')
})

test.each([
  ['eu', '/cuenta?section=vale', '/eu/cuenta?section=vale'],
  ['es', '/eu/cuenta?section=vale', '/cuenta?section=vale'],
  ['eu', '/admin/vales', '/admin/vales'],
  ['eu', 'https://example.com', '/eu/cuenta'],
  ['es', '/eu//example.com', '/cuenta'],
])('after signing in in %s, %s leads to %s', (locale, wanted, path) => {
  expect(onwardPath(locale, wanted)).toBe(path)
})
