// What leaves the site for a Basque family: mail, the receipt and its data.
import { readFileSync } from 'node:fs'
import path from 'node:path'

import { read } from 'hucre'
import { createLocalReq } from 'payload'
import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest'

import { translations } from '@/cli/commands/translations'
import { addDays, dayOf, mondayOf, startOf } from '@/domain/days'
import { applyEmailChange } from '@/features/accounts/use-cases/change-email'
import { requestRecovery } from '@/features/accounts/use-cases/register'
import { askForAlert } from '@/features/alerts/use-cases/ask-for-alert'
import { sendWeeklyMail } from '@/features/alerts/use-cases/send-weekly-mail'
import { printReceipt, printRequest } from '@/features/printing/queries/documents'
import { ownDataResponse } from '@/features/privacy/endpoints'
import { askForErasure } from '@/features/privacy/use-cases/ask-for-erasure'
import { declaredDictionaries } from '@/features/translations/queries/review-sheet'
import { readSheet } from '@/features/valuations/queries/read-sheet'
import { inTransaction } from '@/platform/database/transaction'
import { ADDRESS_HEADER } from '@/platform/requests/address'
import { runDueJobs } from '@/platform/runtime/jobs'

import { apiAs } from '../support/api'
import { readPdf, readPdfText } from '../support/pdf'
import { closedBag, write } from '../support/personal-data'
import { newFamily, now, openBag, sentBag, staff, uniqueEmail } from '../support/records'
import { payload, req, rows } from '../support/shop'
import { linkIn, startSmtp } from '../support/smtp'
import { readDictionaries, spanishAmong } from '../support/spanish-words'

const smtp = await startSmtp()
vi.stubEnv('SMTP_URL', smtp.url)
afterAll(async () => {
  vi.unstubAllEnvs()
  await smtp.down()
})

const speakBasque = (basque) => payload.updateGlobal({ slug: 'shop', data: { basque } })
beforeEach(() => speakBasque(true))
await rows("update codes set label_eu = 'Galtzak' where code = 'PA1'")

const ANE = { language: 'eu', name: 'Ane Adibide', contact: 'Ane', address: 'Adibide kalea 1' }
const onPage = (address, user = undefined) =>
  createLocalReq({ user, req: { headers: new Headers({ [ADDRESS_HEADER]: address }) } }, payload)
const pathIn = (message) => new URL(linkIn(message)).pathname

async function deliveredTo(address) {
  await runDueJobs(payload)
  return smtp.to(address)
}

async function expectBasque(message) {
  expect(message.html).toContain('<html lang="eu">')
  expect(await spanishAmong([message.subject, ...message.text.split('\n')])).toEqual([])
}

describe('mail', () => {
  test('about an offer, an account or an erasure is Basque, and links to Basque pages', async () => {
    const { user, client } = await newFamily(ANE)
    await sentBag(client)
    await requestRecovery(await onPage('/auth'), user.email, now)
    await askForErasure(staff.req, { client: client.id }, now)
    const linked = await deliveredTo(user.email)
    expect(linked.map((message) => pathIn(message).split('/', 3).join('/')).toSorted()).toEqual([
      '/eu/auth',
      '/eu/cuenta',
      '/eu/v',
    ])

    await inTransaction(req, (inner) => applyEmailChange(inner, user, uniqueEmail()))
    const messages = await deliveredTo(user.email)
    expect(messages).toHaveLength(4)
    for (const message of messages) await expectBasque(message)
  })

  test('marks as Spanish the part that the owner has rewritten only in Spanish', async () => {
    const rewrite = (offer) => payload.updateGlobal({ slug: 'mail-texts', data: { es: { offer } } })
    async function spanishIn(offer) {
      await rewrite(offer)
      const { user, client } = await newFamily(ANE)
      await sentBag(client)
      const [{ html }] = await deliveredTo(user.email)
      return [...html.matchAll(/ lang="es"[^>]*>([^<]*)/g)].map(([, text]) => text)
    }
    expect(await spanishIn({ subject: 'Ya está', body: null })).toEqual(['Ya está', 'Ya está'])
    expect(await spanishIn({ subject: null, body: 'Hola.\n\nVen.' })).toEqual(['Hola.', 'Ven.'])
    expect(await spanishIn({ subject: null, body: null })).toEqual([])
  })

  test('that is asked for on a Basque page is Basque, whatever the client’s language', async () => {
    const { user } = await newFamily()
    await requestRecovery(await onPage('/eu/auth'), user.email, now)
    await expectBasque((await deliveredTo(user.email))[0])
  })

  test('of an alert stays in the language in which it was asked for', async () => {
    const email = uniqueEmail()
    await askForAlert(await onPage('/eu/prendas'), { by: 'size', '3-6 meses': 'on', email }, now)
    await runDueJobs(payload)
    await rows('update alerts set confirmed_at = asked_at')
    const monday = addDays(mondayOf(dayOf(now)), 7)
    const names = { name: 'Peto de rayas', nameEu: 'Marradun petoa' }
    await payload.create({
      collection: 'products',
      data: { ...names, size: '3-6 meses', condition: 'bueno', priceCents: 450, publishOn: monday },
    })
    await sendWeeklyMail(req, new Date(startOf(monday).getTime() + 13 * 3_600_000))

    const [confirmation, weekly] = smtp.to(email)
    expect(pathIn(confirmation)).toMatch(/^\/eu\/avisame\//)
    expect(weekly.text).toContain('Marradun petoa')
    expect(pathIn(weekly)).toMatch(/^\/eu\/prenda\//)
    for (const message of [confirmation, weekly]) await expectBasque(message)
  })

  test.each([
    ['English', 'en', true, 'Your valuation is ready'],
    ['Basque, with Basque off', 'eu', false, 'Zure balorazioa prest dago'],
  ])('in %s links to the Spanish page, and says what its buttons are', async (_, language, on, subject) => {
    await speakBasque(on)
    const { user, client } = await newFamily({ language })
    await sentBag(client)
    const [offer] = await deliveredTo(user.email)
    expect(offer.subject).toBe(subject)
    expect(pathIn(offer)).toMatch(/^\/v\//)
    expect(offer.text).toContain('Aceptar valoración')
  })
})

test('the receipt, its QR code and WhatsApp follow the client’s language', async () => {
  const { client } = await newFamily(ANE)
  const id = await openBag(client)
  const [{ text, symbols }] = await readPdf(await printReceipt(staff, id, printRequest.parse({})))
  const { link, drafts } = await readSheet(staff, id)
  expect(link).toMatch(/\/eu\/v\/[\w-]+$/)
  expect(symbols).toEqual([['QRCode', link]])
  expect(drafts[0].href).toContain(encodeURIComponent(link))
  expect(text).toContain('5 jantzi')
  expect(await spanishAmong(text.split(' '))).toEqual([])
})

describe('a family’s data', async () => {
  const { user, client } = await newFamily(ANE)
  await closedBag(client)
  await sentBag(client)
  await write({ name: 'Ane', email: user.email, message: 'Kaixo' })
  const own = async (address, format) => ownDataResponse(await onPage(address, user), format)
  const wordsOf = async (response) =>
    (await readPdfText(await response.arrayBuffer())).flatMap((text) => text.split(' '))

  test('is Basque under /eu, with all that the Spanish has', async () => {
    const [basque, spanish] = await Promise.all(
      ['/eu/cuenta', '/cuenta'].map(async (address) => (await own(address, 'json')).json()),
    )
    const shape = (entry) =>
      entry && typeof entry === 'object' ? Object.values(entry).map(shape) : typeof entry
    expect(shape(basque)).toEqual(shape(spanish))
    expect(spanish['Tus valoraciones'][0].Aceptadas[0].Prenda).toBe('Pantalón')
    expect(basque['Zure balorazioak'][0].Onartuak[0].Jantzia).toBe('Galtzak')

    const words = await wordsOf(await own('/eu/cuenta', 'pdf'))
    expect(words).toContain(dayOf(now).replaceAll('-', '/'))
    expect(await spanishAmong(words)).toEqual([])
  })

  test('is in its language as a PDF from staff, whose JSON keeps its Spanish names', async () => {
    const api = await apiAs(staff.req.user)
    expect(await wordsOf(await api(`/clients/${client.id}/datos.pdf`))).toContain('balorazioak')
    expect(await (await api(`/clients/${client.id}/datos.json`)).json()).toHaveProperty(['Tus valoraciones'])
  })
})

describe('the sheet for a speaker', () => {
  test('leaves out no dictionary', async () => {
    const listed = declaredDictionaries(req).map(({ eu }) => eu)
    const all = await readDictionaries()
    expect(all.length).toBeGreaterThan(30)
    expect(all.filter(({ eu }) => !listed.includes(eu)).map(({ eu }) => Object.keys(eu))).toEqual([])
  })

  test('is written by one command, with whole sentences side by side', async () => {
    const file = path.join(process.env.DATA_DIR, 'euskera.xlsx')
    await translations.parse([file])(req)
    const [head, ...texts] = (await read(readFileSync(file))).sheets[0].rows
    expect(head).toEqual(['Clave', 'Castellano', 'Euskera', 'Corrección'])
    const pairs = texts.map((row) => row.slice(1, 3))
    for (const pair of [
      ['1 prenda', 'Jantzi bat'],
      ['3 prendas', '3 jantzi'],
      ['3 de marzo de 2027', '2027ko martxoaren 3a'],
      ['Confirma tu cuenta de {shop}', 'Berretsi {shop} dendako zure kontua'],
    ])
      expect(pairs).toContainEqual(pair)
    // «One» follows its noun, which may then be the first word.
    expect(pairs.filter(([es, eu]) => /^[\p{Lu}\d]/u.test(es) && /^\p{Ll}+ bat\b/u.test(eu))).toEqual([])
    expect(texts.filter((row) => /undefined|NaN|Invalid|\[object/.test(row.join()))).toEqual([])
  })
})
