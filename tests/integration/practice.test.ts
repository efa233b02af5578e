// A shop that has real clients, a real bank and a mail server, and then goes on trial.
import { afterAll, describe, expect, test } from 'vitest'

import { readImpact } from '@/features/account-area/queries/read-impact'
import { linkAccount } from '@/features/accounts/use-cases/manage-accounts'
import { markProduct } from '@/features/catalogue/use-cases/change-product'
import { moveToOutlet } from '@/features/catalogue/use-cases/move-to-outlet'
import { mergeClients } from '@/features/clients/use-cases/merge-clients'
import { sendDueReminders } from '@/features/notifications/use-cases/send-reminders'
import {
  findLinkedValuation,
  findOwnValuation,
  listOwnValuations,
} from '@/features/offers/queries/own-valuations'
import { listGarment } from '@/features/garments/use-cases/list-garment'
import { makeGarments } from '@/features/garments/use-cases/make-garments'
import { attachPhoto } from '@/features/listing/use-cases/attach-photo'
import { addDraft } from '@/features/listing/use-cases/change-drafts'
import { giveAccount } from '@/features/payments/use-cases/choose-payment'
import { confirmBatch } from '@/features/payments/use-cases/close-batch'
import { markPaid } from '@/features/payments/use-cases/mark-paid'
import { describeLine } from '@/features/printing/use-cases/describe-line'
import { collectData } from '@/features/privacy/queries/collect-data'
import { completeSeller } from '@/features/purchase-documents/use-cases/complete-seller'
import { createSampleData } from '@/features/sample-data/use-cases/create-sample-data'
import { removeSampleData } from '@/features/sample-data/use-cases/remove-sample-data'
import { readSheet } from '@/features/valuations/queries/read-sheet'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'
import { runDueJobs } from '@/platform/runtime/jobs'
import { peekNumber } from '@/shop/counters'

import { smallPhoto } from '../support/photos'
import { readPdfText } from '../support/pdf'
import { startSmtp } from '../support/smtp'
import { withSettings } from '../support/storage'

const smtp = await startSmtp()
afterAll(() => smtp.down())
withSettings({ SMTP_URL: smtp.url, MAIL_FROM: 'hola@example.com' })
const { daysLater, IBAN, line, newAccount, newClient, newFamily, now, owedBag, sentBag, staff, stored } =
  await import('../support/records')
const { payload, req, requestOf, rows } = await import('../support/shop')
const { apiAs } = await import('../support/api')
const { batchOf, codeOf, documentsOf, OTHER_IBAN, today } = await import('../support/debts')
const { confirmed } = await import('../support/people')

const SHOP_IBAN = 'ES7921000813610123456789'
await payload.updateGlobal({ slug: 'shop', data: { legalName: 'La de Verdad, S.L.', taxId: 'B12345674' } })
await payload.updateGlobal({ slug: 'bank', data: { iban: SHOP_IBAN } })
const family = await newFamily({ paymentMethod: 'transferencia', iban: IBAN, accountHolder: 'La Titular' })
const { client } = family
const clientRow = () => rows('select * from clients where id = $1', [client.id])
const before = await clientRow()
const get = await apiAs(staff.req.user)
await createSampleData(req, now)

const one = async (collection, field, equals) =>
  (await payload.find({ collection, where: { [field]: { equals } } })).docs[0]
const edit = (collection, id, data) =>
  payload.update({ collection, id, data, overrideAccess: false, req: staff.req })

describe('practice on a real client', () => {
  let paid

  test('leaves its record as it was, whatever account, holder and NIF it is paid with', async () => {
    paid = await owedBag(client)
    await giveAccount(staff, { id: paid, iban: OTHER_IBAN, accountHolder: 'Inventada' })
    const seller = { nif: '00000000T' }
    await markPaid(staff, { id: paid, version: 1, method: 'transferencia', iban: OTHER_IBAN, seller })

    expect((await documentsOf(paid))[0].seller).toMatchObject(seller)
    expect(await completeSeller(staff.req, client.id, seller)).toBe(false)
    expect(await clientRow()).toEqual(before)
  })

  test('makes a bank file that says so, and debits no real account', async () => {
    const id = await owedBag(client)
    await giveAccount(staff, { id, iban: IBAN, accountHolder: 'Inventada' })
    const batch = await batchOf([id])
    const response = await get(`/bank-batches/${batch}/file.xml`)
    const file = await response.text()

    expect(response.headers.get('content-disposition')).toMatch(/PRACTICA-.*\.xml/)
    expect(file).toMatch(/<MsgId>PRACTICA-[^]*<DbtrAcct>\s*<Id>\s*<IBAN>ES\d\d9999/)
    expect(file).not.toMatch(new RegExp(`${SHOP_IBAN}|B12345674`))
    await confirmBatch(staff, { id: batch, paidOn: today })
    expect(await clientRow()).toEqual(before)
  })

  test('sends it no mail and no reminder, and leaves the offer to be told', async () => {
    const id = await sentBag(client)
    await sendDueReminders(req, daysLater(staff, 8).now)
    await runDueJobs(payload)

    expect(smtp.received).toEqual([])
    expect(await stored(id)).toMatchObject({ untold: true, remindOn: expect.any(String) })
    expect(await rows("select distinct sample from mails where status = 'sent'")).toEqual([{ sample: true }])
  })

  test('shows nowhere in its account, which cannot answer it', async () => {
    const id = await sentBag(client)
    const [document] = await documentsOf(paid)
    const asFamily = { overrideAccess: false, disableErrors: true, req: family.req }

    expect(await listOwnValuations(family.req)).toEqual([])
    expect(await findOwnValuation(family.req, id)).toBeUndefined()
    expect((await readImpact(family.req)).impact).toEqual(
      (await readImpact(await requestOf(await newAccount()))).impact,
    )
    expect(
      await payload.findByID({ collection: 'purchase-documents', id: document.id, ...asFamily }),
    ).toBeNull()
    expect(await codeOf(answerOffer(family, { id, answer: 'accept', version: 1 }))).toBe('not_found')
    expect(await collectData(family.req, { account: family.user.id }, now)).toMatchObject({
      'Tus valoraciones': [],
      'Tus pagos': [],
      'Emails que te hemos escrito': [],
    })
  })

  test('is called practice on everything that can be handed out', async () => {
    const { drafts, valuation } = await readSheet(staff, paid)
    expect(drafts[0].href).toMatch(/^https:\/\/wa\.me\/\?text=Tienda%20en%20pruebas/)
    expect((await findLinkedValuation(req, valuation.linkToken, now)).valuation.practice).toBe(true)
    const [receipt] = await readPdfText(await (await get(`/valuations/${paid}/receipt.pdf`)).arrayBuffer())
    expect(receipt).toContain('es de práctica')

    const purchases = await get(`/payments/accountant?from=${today}&to=${today}&format=csv`)
    expect(purchases.headers.get('content-disposition')).toContain('practica-compras-')
    expect((await purchases.text()).split('\n')[0]).toContain('son de práctica')
    const exported = await get('/spreadsheets/valuations/export')
    expect(exported.headers.get('content-disposition')).toContain('practica-valoraciones.csv')
  })
})

describe('a sample family', () => {
  test('is not merged with a real one, either way round', async () => {
    const [sample, real] = [await one('clients', 'contact', 'Chloé'), await newClient()]
    for (const [survivor, duplicate] of [
      [sample.id, real.id],
      [real.id, sample.id],
    ])
      expect(await codeOf(mergeClients(staff, { survivor, duplicate }))).toBe('sample_and_real')
  })

  test('is never taken for a real account’s, and an account at its address is a sample too', async () => {
    const leire = await one('clients', 'contact', 'Leire')
    const stranger = await confirmed({ phone: leire.phone })
    expect(await one('clients', 'email', stranger.email), 'a client of their own').toMatchObject({
      sample: false,
    })
    expect(await codeOf(linkAccount(staff.req, (await newAccount()).id, leire.id, now))).toBe(
      'sample_and_real',
    )

    const practising = await confirmed({ email: leire.email })
    expect(await one('users', 'email', leire.email)).toMatchObject({ sample: true })
    expect(await listOwnValuations(practising.req)).not.toEqual([])
  })
})

describe('ending the trial', () => {
  test('keeps the samples that staff edited, and nothing that was only practised on or came of practice', async () => {
    await edit('codes', (await one('codes', 'code', 'PJ1')).id, { costBp: 3000 })
    const untouched = await one('codes', 'code', 'CA1')
    await edit('codes', untouched.id, untouched)
    await edit('products', (await one('products', 'name', 'Peto verde')).id, { name: 'Mi peto' })
    const practised = await one('products', 'name', 'Jersey de grecas')
    await edit('products', practised.id, { ...practised, imageUrl: '' })
    await moveToOutlet(staff.req, { ids: [practised.id], percent: 50 })
    await markProduct(staff.req, practised.id, { sold: true })
    const ane = await one('clients', 'contact', 'Ane')
    await edit('clients', ane.id, { name: 'Ane de Verdad' })
    await edit('counters', 'valuations', { next: 151 })

    const garment = line()
    const id = await owedBag(client, { lines: [garment] })
    await describeLine(staff, { id, uid: garment.uid, size: '3-6 meses', condition: 'bueno' })
    const [bought] = await makeGarments(staff, { valuationId: id })
    const product = await listGarment(staff, bought.id)
    const published = await edit('products', product, { name: 'De práctica', active: true })
    expect(published.description).toContain('no está a la venta')
    await addDraft(staff, { id: bought.id, uid: garment.uid })
    await attachPhoto(staff, garment.uid, await smallPhoto())

    await removeSampleData(req)
    expect(await rows('select code from codes order by 1')).toEqual(
      ['BB2', 'PA1', 'PJ1'].map((code) => ({ code })),
    )
    expect(await rows('select name from products')).toEqual([{ name: 'Mi peto' }])
    expect(await rows('select from photos'), 'its photo').toHaveLength(1)
    expect(ane.iban).toContain('9999')
    expect(await one('clients', 'id', ane.id)).toMatchObject({
      name: 'Ane de Verdad',
      iban: null,
      account: null,
    })
    expect(await peekNumber(req, 'valuations')).toBe(151)
  })

  test('leaves the real client’s first offer to be mailed, seen and paid into its own account', async () => {
    expect(await clientRow()).toEqual(before)
    const id = await sentBag(client)
    await runDueJobs(payload)
    await answerOffer(family, { id, answer: 'accept', version: 1 })

    expect(smtp.to(client.email).map(({ subject }) => subject)).toEqual(['Tu valoración está lista'])
    expect(await findOwnValuation(family.req, id)).toMatchObject({ practice: false })
    expect(await stored(id)).toMatchObject({ iban: IBAN, accountHolder: 'La Titular' })
    expect(await (await get(`/bank-batches/${await batchOf([id])}/file.xml`)).text()).toContain(SHOP_IBAN)
  })
})
