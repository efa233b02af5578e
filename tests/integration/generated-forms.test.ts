// What the generated forms ask of the REST API, and what it does for callers that ask nothing.
import { handleEndpoints } from 'payload'
import { describe, expect, test, vi } from 'vitest'

import { suggestChoices } from '@/domain/client-differences'
import { mergeClients } from '@/features/clients/use-cases/merge-clients'
import { readLegalText } from '@/features/website/queries/legal-texts'
import { writeLegalTexts } from '@/features/website/use-cases/write-legal-texts'
import { migrations } from '@/migrations'
import { newUid } from '@/ui/uid'

import { tokenOf } from '../support/api'
import { IBAN, newClient, staff } from '../support/records'
import { config, everythingStored, payload, req, rows } from '../support/shop'

const headers = { authorization: `JWT ${await tokenOf(staff.req.user)}`, 'content-type': 'application/json' }

async function rest(method, path, data = undefined) {
  const url = `${payload.config.serverURL}/api${path}`
  const request = new Request(url, { method, headers, body: JSON.stringify(data) })
  const response = await handleEndpoints({ config, request })
  return { status: response.status, body: await response.json() }
}

const PRODUCT = { name: 'Peto', size: '0-3 meses', condition: 'bueno', priceCents: 300 }

describe('a save that says what it saw', () => {
  test('is refused whole, with what is stored, if it would overwrite a change', async () => {
    const path = `/clients/${(await newClient({ contact: 'Antes' })).id}`
    await rest('PATCH', path, { contact: 'De la otra' })
    const before = await everythingStored()
    const edit = { contact: 'Mío', nif: '12345678Z', _seen: { contact: 'Antes', nif: null } }
    const log = vi.spyOn(process.stderr, 'write')
    const { status, body } = await rest('PATCH', path, edit)
    expect(log.mock.calls.join()).toContain('Alguien ha cambiado')
    expect(log.mock.calls.join()).not.toContain('De la otra')
    log.mockRestore()
    expect([status, body.errors[0].data]).toEqual([
      409,
      { stored: { contact: 'De la otra' }, isDraft: false },
    ])
    expect((await rest('PATCH', path, { ...edit, _seen: 'todo' })).status).toBe(400)
    expect(await everythingStored()).toEqual(before)

    expect((await rest('PATCH', path, { contact: 'Sin base' })).body.doc.contact).toBe('Sin base')
  })

  test('can be repeated, although what was typed is stored tidied', async () => {
    const path = `/clients/${(await newClient()).id}`
    const edit = { birthday: '19/10/1990', _seen: { birthday: '' } }
    await rest('PATCH', path, edit)
    expect((await rest('PATCH', path, edit)).body.doc.birthday).toBe('1990-10-19')
  })

  test('of a global keeps the others made at the same instant, and only one wins a field', async () => {
    const save = (day, typed, seen) =>
      rest('POST', '/globals/shop', { hours: { [day]: typed }, _seen: { [`hours.${day}`]: seen } })
    const { hours } = (await rest('GET', '/globals/shop')).body
    const answers = await Promise.all([
      save('monday', '10:00-11:00', hours.monday),
      save('friday', '10:00-12:00', hours.friday),
      save('sunday', '10:00-13:00', null),
      save('sunday', '10:00-14:00', null),
    ])
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 409])
    expect((await rest('GET', '/globals/shop')).body.hours).toEqual({
      ...hours,
      monday: '10:00-11:00',
      friday: '10:00-12:00',
      sunday: answers[2].status === 200 ? '10:00-13:00' : '10:00-14:00',
    })
  })
})

describe('a create', () => {
  const client = { name: 'Ane', address: 'Calle 1', postcode: '48001', phone: '600112233', contact: 'Ane' }

  test.each([
    ['products', PRODUCT],
    ['codes', { code: 'ZZ9', label: 'Body', costBp: 3000 }],
    ['clients', { ...client, email: 'una.vez@example.com' }],
  ])('of %s that is repeated makes one record, and is told which', async (slug, fields) => {
    const data = { ...fields, uid: newUid() }
    const answers = await Promise.all([rest('POST', `/${slug}`, data), rest('POST', `/${slug}`, data)])
    const [made, repeated] = answers.sort((one, other) => one.status - other.status)
    expect([made.status, repeated.status]).toEqual([201, 409])
    expect(repeated.body.errors[0].data).toEqual({ existingId: made.body.doc.id })
  })

  test('from a copy of a record is no retry, and an edit leaves the uid alone', async () => {
    const uid = newUid()
    const { id, ...copy } = (await rest('POST', '/products', { ...PRODUCT, uid })).body.doc
    expect((await rest('POST', '/products', copy)).status).toBe(201)
    await rest('PATCH', `/products/${id}`, { name: 'Otro', uid: newUid() })
    expect(await rows('select name from products where uid = $1', [uid])).toEqual([{ name: 'Otro' }])
  })
})

test('a legal text that an earlier restore left without its page can be published after the migration', async () => {
  await writeLegalTexts(req)
  const { id } = (await rest('GET', '/legal-texts?where[slug][equals]=cookies')).body.docs[0]
  await rest('PATCH', `/legal-texts/${id}?draft=true`, { title: 'Atascado', _status: 'draft' })
  await rows('update _legal_texts_v set version_slug = null where parent_id = $1 and latest', [id])
  const publish = () => rest('PATCH', `/legal-texts/${id}`, { _status: 'published' })
  expect((await publish()).status).toBe(400)

  await migrations.find(({ name }) => name.endsWith('legal_version_slugs')).up({ db: payload.db.drizzle })
  expect((await publish()).status).toBe(200)
  expect((await readLegalText(payload, 'cookies', 'published')).title).toBe('Atascado')
})

test('a merge takes a chosen IBAN with its holder, and asks nothing about one phone written in two ways', async () => {
  const shared = { name: 'Ane', email: null }
  const survivor = await newClient({ ...shared, phone: '600112233', iban: IBAN, accountHolder: 'Ane' })
  const account = { iban: 'ES7921000813610123456789', accountHolder: 'Jon' }
  const duplicate = await newClient({ ...shared, phone: '600 11 22 33', ...account })
  const choices = suggestChoices(survivor, duplicate)
  expect(choices).toMatchObject([{ field: 'iban', duplicate: 'ES79 2100 0813 6101 2345 6789, de Jon' }])

  await mergeClients(staff, {
    survivor: survivor.id,
    duplicate: duplicate.id,
    choices: [{ ...choices[0], kept: 'duplicate' }],
  })
  expect(await payload.findByID({ collection: 'clients', id: survivor.id })).toMatchObject(account)
})
