// A family whose details are in every place that can hold them, beside another that must be left alone.
import { createHash, randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import path from 'node:path'

import { dayOf } from '@/domain/days'
import { clientOf } from '@/features/accounts/use-cases/link-client'
import { requestRecovery } from '@/features/accounts/use-cases/register'
import { updateProfile } from '@/features/accounts/use-cases/update-profile'
import { mergeClients } from '@/features/clients/use-cases/merge-clients'
import { giveAccount } from '@/features/payments/use-cases/choose-payment'
import { createBatch } from '@/features/payments/use-cases/create-batch'
import { markPaid, undoPayment } from '@/features/payments/use-cases/mark-paid'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'
import { saveNotes } from '@/features/valuations/use-cases/save-notes'
import { takeStep } from '@/features/valuations/use-cases/take-step'
import { explainOffer } from '@/features/valuing/use-cases/explain-offer'
import { runDueJobs } from '@/platform/runtime/jobs'
import { dataPath } from '@/platform/settings/environment'

import { caller, confirmed, open, sessionOf } from './people'
import { closedBag, write } from './personal-data'
import { IBAN, line, newClient, newFamily, now, openBag, sentBag, staff } from './records'
import { payload, req, rows } from './shop'
import { identifyShop } from './shop-details'

const hashed = (address) => createHash('sha256').update(address).digest('base64url')

export const HERS = {
  firstName: 'Zuriñe',
  lastName: 'Quixano',
  firstEmail: 'kxq.uno@example.com',
  email: 'kxq.dos@example.com',
  pendingEmail: 'kxq.tres@example.com',
  duplicateEmail: 'kxq.cuatro@example.com',
  duplicateName: 'Wenceslaa Yzaguirre',
  duplicateCode: 'WEN.YZ',
  phone: '677 919 828',
  birthDate: '1987-11-23',
  address: 'Travesía del Ñandú 77',
  nif: 'Z1234567R',
  iban: 'ES6000491500051234567892',
  ibanEnding: 'Termina en 7892',
  holder: 'Xabat Olañeta',
  note: 'Vecina de la farmacia',
  explanation: 'Un beso para Maddalen',
  message: 'Mi hija cumple dos años',
}
export const DETAILS = { ...HERS, firstKey: hashed(HERS.firstEmail), key: hashed(HERS.email) }

export async function thoroughFamily() {
  const today = dayOf(now)
  const { firstName, lastName, phone, birthDate } = HERS
  await identifyShop()
  await payload.updateGlobal({
    slug: 'mail-texts',
    data: { es: { offer: { subject: 'Oferta para {nombre}' } } },
  })

  const person = await confirmed({ firstName, lastName, phone, birthDate, email: HERS.firstEmail })
  const client = await clientOf(req, person.user)
  await write({ name: `${firstName} ${lastName}`, email: HERS.firstEmail, phone, message: HERS.message })
  await updateProfile(person.req, { firstName, lastName, phone, email: HERS.email }, now)
  const family = {
    req: await sessionOf(await open(HERS.email, { password: person.password })),
    now,
    as: 'family',
  }
  await write({ name: firstName, email: HERS.email })
  await payload.update({
    collection: 'clients',
    id: client.id,
    data: { address: HERS.address, nif: HERS.nif },
  })
  await payload.db.create({
    collection: 'payload-preferences',
    data: { key: 'nav', value: { firstName }, user: { relationTo: 'users', value: person.user.id } },
  })

  const duplicate = await newClient({
    name: HERS.duplicateName,
    email: HERS.duplicateEmail,
    code: HERS.duplicateCode,
  })
  const inCash = await closedBag(duplicate)
  await write({ name: HERS.duplicateName, email: HERS.duplicateEmail })
  await mergeClients(staff, { survivor: client.id, duplicate: duplicate.id })

  const byBank = await openBag(client, { lines: [line(), line()] })
  await explainOffer(staff, byBank, { refused: { stain: 1 }, message: HERS.explanation })
  await saveNotes(staff, { id: byBank, notes: HERS.note })
  await takeStep(staff, { id: byBank, step: 'send' })
  await answerOffer(family, { id: byBank, answer: 'accept', version: 1 })
  await giveAccount(family, { id: byBank, iban: HERS.iban, accountHolder: HERS.holder })
  await markPaid(staff, { id: byBank, version: 1, method: 'transferencia', iban: HERS.iban })
  await undoPayment(staff, { id: byBank })

  const other = await newFamily({ name: 'Otilia Barrenetxea', contact: 'Otilia', nif: '11111111H' })
  const others = await sentBag(other.client)
  await answerOffer(other, { id: others, answer: 'accept', version: 1 })
  await giveAccount(other, { id: others, iban: IBAN, accountHolder: 'Otilia Barrenetxea' })
  await saveNotes(staff, { id: others, notes: 'Nota sobre Otilia' })
  await write({ name: 'Otilia', email: other.user.email, phone })
  const transfers = [
    { id: byBank, version: 1, iban: HERS.iban },
    { id: others, version: 1, iban: IBAN },
  ]
  const batch = await createBatch(staff, { uid: randomUUID(), executeOn: today, transfers })
  await runDueJobs(payload)
  // As an earlier release named its files.
  const oldFile = (name, to) => writeFileSync(path.join(dataPath('mail'), name), `To: ${to}\r\n\r\nHola`)
  oldFile(`${today.replaceAll('-', '')}000000000-aaaaaa.eml`, HERS.firstEmail)
  oldFile(`${today.replaceAll('-', '')}000000000-bbbbbb.eml`, other.user.email)
  await updateProfile(family.req, { firstName, lastName, phone, email: HERS.pendingEmail }, now)
  await requestRecovery(await caller(), HERS.email, now)
  await rows(
    "update payload_jobs set error = to_jsonb('550 ' || $1) where id = (select max(id) from payload_jobs)",
    [HERS.email],
  )
  return { person, family, client, inCash, byBank, other, others, batch }
}
