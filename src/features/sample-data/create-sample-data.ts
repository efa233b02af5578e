import type { PayloadRequest } from 'payload'

import { fullName } from '@/domain/account'
import { addDays, dayOf } from '@/domain/days'
import { Refusal } from '@/domain/refusal'
import { createAccount, lockAccountByEmail } from '@/features/accounts/use-cases/accounts'
import { withoutMail } from '@/features/mail/queue-mail'
import { lockCounter } from '@/platform/counters'
import { query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'

import { BAGS, FAMILIES, SAMPLE_CODES, type SampleFamily } from './cast'
import { type Household, playBag } from './play-bag'
import { createSampleProducts } from './sample-products'
import { isOnTrial, sampleFamilySignIn } from './trial'

async function requireNoValuations(req: PayloadRequest): Promise<void> {
  if (await isOnTrial(req)) throw new Refusal('on_trial', 'Los datos de ejemplo ya están creados')
  const { totalDocs } = await req.payload.count({ collection: 'valuations', req })
  if (totalDocs > 0) {
    throw new Refusal(
      'has_valuations',
      'La tienda ya tiene valoraciones, y los datos de ejemplo se mezclarían con las de verdad',
    )
  }
}

/** The shop's own codes are left as they are. */
async function createCodes(req: PayloadRequest): Promise<void> {
  const { docs: existing } = await req.payload.find({ collection: 'codes', pagination: false, req })
  for (const { code, label, costBp } of SAMPLE_CODES) {
    if (existing.some((each) => each.code === code)) continue
    await req.payload.create({ collection: 'codes', data: { code, label, costBp, sample: true }, req })
  }
}

async function requireFreeAddress(req: PayloadRequest, email: string): Promise<void> {
  const clients = await req.payload.count({ collection: 'clients', where: { email: { equals: email } }, req })
  if (clients.totalDocs > 0 || (await lockAccountByEmail(req, email))) {
    throw new Refusal(
      'sample_address_taken',
      `Los datos de ejemplo necesitan el email ${email}, que ya está en uso`,
    )
  }
}

async function createHousehold(
  req: PayloadRequest,
  family: SampleFamily,
  nth: number,
  now: Date,
): Promise<Household> {
  const { firstName, lastName, email, postcode, language, hasAccount, iban, nif } = family
  const phone = `600 00 00 ${String(nth).padStart(2, '0')}`
  if (email) await requireFreeAddress(req, email)

  const { password } = sampleFamilySignIn()
  const confirmedAt = now.toISOString()
  const account =
    hasAccount && email
      ? await createAccount(req, {
          role: 'customer',
          email,
          password,
          firstName,
          lastName,
          phone,
          confirmedAt,
          sample: true,
        })
      : null
  const client = await req.payload.create({
    collection: 'clients',
    data: {
      name: fullName(family),
      contact: firstName,
      address: `Calle del Ejemplo ${String(nth)}`,
      joinedOn: addDays(dayOf(now), nth - 160),
      ...{ email, postcode, phone, language, nif },
      noEmail: email === null,
      account: account?.id,
      incomplete: false,
      sample: true,
    },
    req,
  })
  return { client, account, iban }
}

/** Fills a shop that has no valuations yet, all or nothing, and puts it on trial. */
export function createSampleData(outer: PayloadRequest, now: Date): Promise<void> {
  return inTransaction(outer, async (req) => {
    await lockCounter(req, 'valuations')
    await requireNoValuations(req)
    await query(req, sql`update counters set before_trial = next`)
    await createCodes(req)
    await createSampleProducts(req, now)

    const households = new Map<string, Household>()
    for (const [key, family] of Object.entries(FAMILIES)) {
      households.set(key, await createHousehold(req, family, households.size + 1, now))
    }
    for (const bag of BAGS) {
      const household = households.get(bag.family)
      if (household) await playBag(withoutMail(req), bag, household, now)
    }
  })
}
